/** The notebook as the page knows it: the players' cards as they change, and the rest as it was last read. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { phrase } from "../../language/translate";
import type { Entry, Notebook, NotebookCard, Struck } from "../../protocol/types.gen";
import { request } from "../../sync/http";
import type { Session } from "../../sync/session";

export type Kind = NotebookCard["kind"];

export const KIND_NAMES: Record<Kind, string> = {
  person: phrase("Person"),
  place: phrase("Place"),
  thing: phrase("Thing"),
  promise: phrase("Promise"),
};

const SETTLE_MS = 300;
const reading = signal<{ session: Session; struck: Struck[]; notebook: Notebook } | null>(null);

/** Null after a strike, until it has been read again: it may hold the struck words. */
export function lastRead(session: Session): Notebook | null {
  const last = reading.value;
  return last?.session === session && last.struck === session.struck.value ? last.notebook : null;
}

/** Reads the notebook now, if `wanted`, and again when any of `changes` does. Offline, the last reading stands. */
export function useReading(session: Session, changes: unknown[], wanted = true): void {
  const struck = session.struck.value;
  const online = session.online.value;
  useEffect(() => {
    if (!wanted || !online) return;
    const stop = new AbortController();
    const read = async () => {
      const call = { token: session.token.peek(), signal: stop.signal };
      const notebook = await request<Notebook>(`api/tables/${session.table}/notebook`, call).catch(
        () => null,
      );
      if (notebook) reading.value = { session, struck, notebook };
    };
    const timer = setTimeout(read, lastRead(session) ? SETTLE_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [session, struck, online, wanted, ...changes]);
}

/** For whatever shows the notebook: keeps the reading up with the story. */
export function useFreshReading(session: Session): void {
  useReading(session, [session.entries.value, session.cards.value]);
}

function joined(session: Session): NotebookCard[] {
  const read = lastRead(session)?.cards ?? [];
  const byId = new Map(read.map((card) => [card.id, card]));
  const written = session.cards.value.map((card) => {
    const { mentions = [], facts = [], known = [], at, played_by } = byId.get(card.id) ?? {};
    // A card that is joined to a character is played by that character's seat.
    return { ...card, mentions, facts, known, at, played_by: known.length ? played_by : card.played_by };
  });
  return [...read.filter((card) => !card.seq), ...written].filter((card) => !card.removed);
}

const lists = new WeakMap<Session, ReadonlySignal<NotebookCard[]>>();

/** The game's cards, which have no `seq`, and then the players'. */
export function cardsOf(session: Session): NotebookCard[] {
  const list = lists.get(session) ?? computed(() => joined(session));
  lists.set(session, list);
  return list.value;
}

/** Whom a line is spoken as, if anyone. */
export function speakerOf(session: Session, { speaker }: Pick<Entry, "speaker">): string | undefined {
  if (!speaker) return undefined;
  return session.cards.value.find(({ id }) => id === speaker)?.name ?? session.seat(speaker)?.character;
}

/** The name of the draft that holds whom this seat speaks as in a field. */
export const speakerDraft = (field: string) => `speaker:${field}`;
export const MYSELF = "myself";

/** The `speaker` to send from a field. Narration is spoken as the adopted person until another is chosen. */
export function chosenSpeaker(session: Session, field: string): string | undefined {
  const chosen = session.draft(speakerDraft(field)).value;
  const people = session.cards.value.filter((card) => card.kind === "person" && !card.removed);
  if (!chosen && field === "narrate") return people.find((card) => card.played_by === session.you.value)?.id;
  return people.some(({ id }) => id === chosen) || session.seat(chosen)?.character ? chosen : undefined;
}

/** All of a card that a search looks through. */
export function wordsOn({ name, text, known }: NotebookCard): string {
  return [name, text, ...known.map((line) => line.text)].filter(Boolean).join(" · ");
}
