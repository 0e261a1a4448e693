import { type Signal, signal } from "@preact/signals";
import type { Entry } from "../../protocol/types.gen";
import type { Key } from "../../storage/keys";
import { forget, keysUnder, onChangeElsewhere, recall, remember } from "../../storage/stored";
import type { Values } from "../session";

/** Texts by the key of their draft. */
export type SentDrafts = Partial<Record<Key, string>>;

export const entriesOf = (sent: SentDrafts) => Object.entries(sent) as Array<[Key, string]>;

const drafts = new Map<string, Signal<string>>();

function textAt(key: Key): string {
  return recall<string>(key) ?? "";
}

function store(key: Key, text: string): void {
  // Writing back what another tab wrote could undo its next keystroke.
  if (text === textAt(key)) return;
  if (text) remember(key, text);
  else forget(key);
}

function draftAt(key: Key): Signal<string> {
  let draft = drafts.get(key);
  if (!draft) {
    draft = signal(textAt(key));
    draft.subscribe((text) => store(key, text));
    drafts.set(key, draft);
  }
  return draft;
}

onChangeElsewhere("draft:", (key) => {
  draftAt(key).value = textAt(key);
});

export function draftOf(table: string, seat: string | null, name: string): Signal<string> {
  return draftAt(`draft:${table}:${seat}:${name}`);
}

/** The drafts that a command carries: those named after its action whose text is among its values. */
export function draftsIn(table: string, seat: string | null, action: string, values: Values): SentDrafts {
  const start = `draft:${table}:${seat}:${action}`;
  const sent = Object.values(values).flatMap((value) => (typeof value === "string" ? [value.trim()] : []));
  const named = keysUnder(start).filter((key) => /^($|[:.])/.test(key.slice(start.length)));
  const texts = named.map((key) => [key, draftAt(key).peek().trim()] as const);
  return Object.fromEntries(texts.filter(([, text]) => sent.includes(text)));
}

/** Leaves a newer draft as it is. */
export function restoreDraft(key: Key, text: string): void {
  if (!draftAt(key).peek().trim()) draftAt(key).value = text;
}

/** Empties unfinished edits of these entries, since they copy words that have been withdrawn. */
export function dropEdits(table: string, entries: readonly Entry[]): void {
  for (const key of keysUnder(`draft:${table}:`)) {
    if (entries.some(({ id }) => key.includes(`:edit_prose:${id}:`))) draftAt(key).value = "";
  }
}

/** Empties the drafts that were sent, except any that has been changed since. */
export function clearDrafts(sent: SentDrafts): void {
  for (const [key, text] of entriesOf(sent)) {
    if (draftAt(key).peek().trim() === text) draftAt(key).value = "";
  }
}
