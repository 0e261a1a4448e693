import { signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Entry } from "../../protocol/types.gen";
import { recall, remember } from "../../storage/stored";
import type { Session } from "../../sync/session";

const A_WHILE = 60_000;
const A_NIGHT = 8 * 3600_000;

/** The seqs between which the player was not looking: after the first, up to the second. */
export const missed = signal<readonly [number, number] | null>(null);

/** The player has come back another day, and is reminded of the story even if they missed none of it. */
const anotherDay = signal(false);

/** What `missed` was when the story was last read: opened on a phone, or left at its end for a while. */
const read = signal(missed.peek());

export function storyRead(): void {
  read.value = missed.peek();
}

const seenKey = (table: string, seat: string | null | undefined) => `seen:${table}:${seat}` as const;

export function isMissed(entry: Entry | undefined): boolean {
  return !!entry && !!missed.value && entry.seq > missed.value[0] && entry.seq <= missed.value[1];
}

/** Asides do not count as missed, except the table's notes that it changed a seat, a mark or a move. */
function matters(entry: Entry): boolean {
  return !entry.aside || (!!entry.note && entry.note.type !== "question_failed");
}

export function missedEntries(session: Session): Entry[] {
  return missed.value ? session.entries.value.filter((entry) => isMissed(entry) && matters(entry)) : [];
}

export function isCatchingUp(session: Session): boolean {
  return !!missed.value && ((anotherDay.value && !session.ended.value) || missedEntries(session).length > 0);
}

/** Remembers how far each seat has seen, and sets `missed` on arriving and after a while in another tab. */
export function useLastSeen(session: Session): void {
  useSignalEffect(() => {
    // On a shared device each seat has been looking on, so a hand-over is no arrival.
    const you = session.you.peek();
    if (!session.loaded.value || !you) return;
    const entries = session.entries.peek();
    const seen = recall<number>(seenKey(session.table, you));
    // A game with stand-ins begins before its page has loaded.
    if (seen === undefined && session.seats.peek().every((seat) => seat.id === you || seat.companion)) return;
    const after = seen ?? entries.findLast((entry) => entry.seat === you)?.seq ?? 0;
    anotherDay.value = Date.now() - (recall<number>(seenKey(session.table, "at")) ?? Date.now()) > A_NIGHT;
    if (session.started.peek()) missed.value = [after, entries.at(-1)?.seq ?? 0];
  });

  useSignalEffect(() => {
    const latest = session.entries.value.at(-1)?.seq ?? 0;
    if (!session.loaded.value || document.hidden) return;
    // What is missed and unread is still so after a reload.
    const unread = missed.value !== read.value && missedEntries(session).length > 0;
    const seen = (unread ? missed.value?.[0] : latest) ?? latest;
    remember(seenKey(session.table, "at"), Date.now());
    for (const { seat } of session.held.value) remember(seenKey(session.table, seat), seen);
  });

  // Making a move shows that the player has caught up.
  useSignalEffect(() => {
    if (session.unsent.value.some((command) => command.prompt || command.action === "narrate"))
      missed.value = null;
  });

  useEffect(() => {
    let leftAt = Date.now();
    function onChange() {
      if (document.hidden) leftAt = Date.now();
      else if (Date.now() - leftAt > A_WHILE && session.you.peek()) {
        anotherDay.value = Date.now() - leftAt > A_NIGHT;
        missed.value = [
          recall<number>(seenKey(session.table, session.you.peek())) ?? 0,
          Number.POSITIVE_INFINITY,
        ];
        // What a sleeping phone missed arrives just after it wakes.
        setTimeout(() => {
          if (missed.peek()) missed.value = [missed.peek()?.[0] ?? 0, session.seq.peek()];
        }, 3000);
      }
    }
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, [session]);
}
