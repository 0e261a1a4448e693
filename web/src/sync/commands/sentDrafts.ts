/** The drafts that this device's latest moves were made from, which come back if a move is taken back. */

import type { Entry } from "../../protocol/types.gen";
import { forget, recall, remember } from "../../storage/stored";
import { fieldOf } from "./draftKeys";
import { entriesOf, restoreDraft, type SentDrafts } from "./drafts";

interface SentMove {
  seq: number;
  drafts: SentDrafts;
}

const KEPT_MOVES = 12;

const keyOf = (table: string) => `made:${table}` as const;
const sentMoves = (table: string) => recall<SentMove[]>(keyOf(table)) ?? [];

export function keepSentDrafts(table: string, move: SentMove, entries: readonly Entry[]): void {
  if (Object.keys(move.drafts).length) reviewSentDrafts(table, entries, [move]);
}

/** A move's drafts, with the edits that its entries show. */
function edited({ seq, drafts }: SentMove, entries: readonly Entry[]): SentMove {
  const prose = Object.assign({}, ...entries.map((entry) => entry.prose));
  const texts = entriesOf(drafts).map(([key, text]) => [key, prose[fieldOf(key)] ?? text]);
  return { seq, drafts: Object.fromEntries(texts) };
}

function takenBackUnstruck(move: number, entries: readonly Entry[]): boolean {
  for (const { seq, note } of entries) {
    if (seq > move && note?.type === "taken_back" && note.taken_back <= move)
      return !note.struck?.includes(move);
  }
  return false;
}

/**
 * Gives back the words of moves that were taken back, and forgets those that were struck. It needs only the journal as
 * it stands, so the page may have been closed at the time.
 */
export function reviewSentDrafts(table: string, entries: readonly Entry[], added: SentMove[] = []): void {
  const before = sentMoves(table);
  const kept = [...before, ...added].flatMap((move) => {
    // Another tab may know of moves that have yet to reach this one.
    if (move.seq > (entries.at(-1)?.seq ?? 0)) return move;
    const own = entries.filter((entry) => entry.seq === move.seq);
    // A struck move's entries stay, but are no longer strikable.
    if (own.some((entry) => entry.strikable)) return edited(move, own);
    if (!own.length && takenBackUnstruck(move.seq, entries))
      for (const [key, text] of entriesOf(move.drafts)) restoreDraft(key, text);
    return [];
  });
  if (!kept.length) forget(keyOf(table));
  else if (JSON.stringify(kept) !== JSON.stringify(before)) remember(keyOf(table), kept.slice(-KEPT_MOVES));
}
