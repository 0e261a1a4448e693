/** The drafts that this device's latest moves were made from, which come back if a move is taken back. */

import type { Entry } from "../../protocol/types.gen";
import { forget, recall, remember } from "../../storage/stored";
import { entriesOf, restoreDraft, type SentDrafts } from "./drafts";

interface SentMove {
  seq: number;
  drafts: SentDrafts;
}

const KEPT_MOVES = 12;

const keyOf = (table: string) => `made:${table}` as const;
const sentMoves = (table: string) => recall<SentMove[]>(keyOf(table)) ?? [];

function keep(table: string, moves: SentMove[]): void {
  if (moves.length) remember(keyOf(table), moves.slice(-KEPT_MOVES));
  else forget(keyOf(table));
}

/** Whether a move's words are still in the journal. A struck move's entries stay, but are no longer strikable. */
function holdsWords(entries: readonly Entry[], seq: number): boolean {
  return entries.some((entry) => entry.seq === seq && entry.strikable);
}

export function keepSentDrafts(table: string, move: SentMove, entries: readonly Entry[]): void {
  if (Object.keys(move.drafts).length && holdsWords(entries, move.seq))
    keep(table, [...sentMoves(table), move]);
}

/** Restores a move's drafts, with any edits made since. A draft's name ends in the name of its field. */
function redraft({ seq, drafts }: SentMove, before: readonly Entry[]): void {
  const prose = Object.assign({}, ...before.filter((entry) => entry.seq === seq).map((entry) => entry.prose));
  for (const [key, text] of entriesOf(drafts)) restoreDraft(key, prose[key.replace(/.*[:.]/, "")] ?? text);
}

/** Gives back the words of moves that were taken back, and forgets those that were struck. */
export function reviewSentDrafts(
  table: string,
  before: readonly Entry[],
  now: readonly Entry[],
  fresh: Entry[],
): void {
  const moves = sentMoves(table);
  // Another tab may know of moves that have yet to reach this one.
  const gone = moves.filter(({ seq }) => seq <= (now.at(-1)?.seq ?? 0) && !holdsWords(now, seq));
  if (!gone.length) return;
  const next = moves.filter((each) => !gone.includes(each));
  keep(table, next);
  // An earlier note in the same update could be of a strike, which the take-back has wiped from the journal.
  const note = fresh.find((entry) => entry.kind === "table")?.note;
  if (note?.type !== "taken_back") return;
  for (const move of gone) {
    const undone = move.seq >= note.taken_back && !now.some((entry) => entry.seq === move.seq);
    if (undone && holdsWords(before, move.seq)) redraft(move, before);
  }
}
