/** The drafts that this device's latest moves were made from, which come back if a move is taken back. */

import type { Entry } from "../protocol/types.gen";
import { forget, recall, remember } from "../storage/stored";
import { restoreDraft, type SentDrafts } from "./drafts";

interface Made {
  seq: number;
  drafts: SentDrafts;
}

const KEPT_MOVES = 12;

const keyOf = (table: string) => `made:${table}`;
const madeAt = (table: string) => recall<Made[]>(keyOf(table)) ?? [];

function keep(table: string, made: Made[]): void {
  if (made.length) remember(keyOf(table), made.slice(-KEPT_MOVES));
  else forget(keyOf(table));
}

/** A struck move's entries stand, but are no longer strikable. */
function holdsWords(entries: readonly Entry[], seq: number): boolean {
  return entries.some((entry) => entry.seq === seq && entry.strikable);
}

export function keepMade(table: string, made: Made, entries: readonly Entry[]): void {
  if (Object.keys(made.drafts).length && holdsWords(entries, made.seq)) keep(table, [...madeAt(table), made]);
}

/** As last edited. A draft's name ends in that of its field. */
function redraft({ seq, drafts }: Made, before: readonly Entry[]): void {
  const prose = Object.assign({}, ...before.filter((entry) => entry.seq === seq).map((entry) => entry.prose));
  for (const [key, text] of Object.entries(drafts))
    restoreDraft(key, prose[key.replace(/.*[:.]/, "")] ?? text);
}

/** Gives back the words of moves that were taken back, and forgets those that were struck. */
export function reviewMade(
  table: string,
  before: readonly Entry[],
  now: readonly Entry[],
  fresh: Entry[],
): void {
  const made = madeAt(table);
  // Another tab may know of moves that have yet to reach this one.
  const gone = made.filter(({ seq }) => seq <= (now.at(-1)?.seq ?? 0) && !holdsWords(now, seq));
  if (!gone.length) return;
  keep(
    table,
    made.filter((each) => !gone.includes(each)),
  );
  // An earlier note in the same update could be of a strike, which the take-back has wiped from the journal.
  const from = fresh.find((entry) => entry.kind === "table")?.details?.taken_back;
  if (typeof from !== "number") return;
  for (const move of gone) {
    const undone = move.seq >= from && !now.some((entry) => entry.seq === move.seq);
    if (undone && holdsWords(before, move.seq)) redraft(move, before);
  }
}
