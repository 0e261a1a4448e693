import { type Signal, signal } from "@preact/signals";
import type { Prompt } from "../../protocol/types.gen";
import type { Key } from "../../storage/keys";
import { forget, keysUnder, onChangeElsewhere, recall, remember } from "../../storage/stored";
import type { Unsent } from "../session";
import { draftKey, stepFieldOf, stepName, stepOf } from "./draftKeys";

/** Texts by the key of their draft. */
export type SentDrafts = Partial<Record<Key, string>>;

export const entriesOf = (sent: SentDrafts) => Object.entries(sent) as Array<[Key, string]>;

/** A text field that takes more than this is for prose. */
export const SHORT_TEXT = 200;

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

export function draftAt(key: Key): Signal<string> {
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

/** Release 1.0.0 named a draft after its action alone. The first step to ask for one takes it over. */
function unscopedDraft(table: string, seat: string | null, prompt: Prompt, field: string): string {
  const sentForAnotherStep = (key: Key) =>
    keysUnder(`outbox:${table}:`)
      .map((each) => recall<Unsent & { drafts?: SentDrafts }>(each))
      .some((command) => command?.drafts?.[key] && stepOf(command.prompt ?? "") !== stepOf(prompt.id));
  const key = [":", "."]
    .map((joint) => draftKey(table, seat, prompt.action + joint + field))
    .find((each) => textAt(each) && !sentForAnotherStep(each));
  if (!key) return "";
  const text = textAt(key);
  draftAt(key).value = "";
  return text;
}

export function stepDraft(table: string, seat: string | null, prompt: Prompt, field: string, about = "") {
  const prose = (prompt.fields.find(({ name }) => name === field)?.max_length ?? 0) > SHORT_TEXT;
  const key = draftKey(table, seat, stepName({ step: stepOf(prompt.id), field, about, prose }));
  const draft = draftAt(key);
  if (!draft.peek()) draft.value = unscopedDraft(table, seat, prompt, field);
  return draft;
}

/** The drafts that a command carries: those of its step, or named after its action, whose text is among its values. */
export function draftsIn(table: string, { seat, action, prompt, values }: Omit<Unsent, "id">): SentDrafts {
  const named = draftKey(table, seat, action);
  const belongs = (key: Key) =>
    (key.startsWith(named) && /^($|[:.])/.test(key.slice(named.length))) ||
    stepFieldOf(key)?.step === stepOf(prompt ?? "");
  const sent = Object.values(values).flatMap((value) => (typeof value === "string" ? [value.trim()] : []));
  const keys = keysUnder(draftKey(table, seat, "")).filter(belongs);
  const texts = keys.map((key) => [key, draftAt(key).peek().trim()] as const);
  return Object.fromEntries(texts.filter(([, text]) => sent.includes(text)));
}

/** Leaves a newer draft as it is. */
export function restoreDraft(key: Key, text: string): void {
  if (!draftAt(key).peek().trim()) draftAt(key).value = text;
}

/** Empties unfinished edits of these entries or cards, since they copy words that have been withdrawn. */
export function dropEdits(table: string, edited: readonly { id: string }[]): void {
  for (const key of keysUnder(`draft:${table}:`)) {
    const id = /:(?:edit_prose|write_card):([^:]+):/.exec(key)?.[1];
    if (edited.some((each) => each.id === id)) draftAt(key).value = "";
  }
}

/** Empties the drafts that were sent, except any that has been changed since. */
export function clearDrafts(sent: SentDrafts): void {
  for (const [key, text] of entriesOf(sent)) {
    if (draftAt(key).peek().trim() === text) draftAt(key).value = "";
  }
}
