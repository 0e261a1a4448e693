import { effect, type Signal } from "@preact/signals";
import type { Card, Entry, Mark, Moment, Snapshot } from "../protocol/types.gen";
import { forgetLastSeen, keepLastSeen, recallLastSeen } from "../storage/offlineCache";
import type { Session } from "./session";

const SOONEST = 1000;
/** Writing a large table out takes long enough to be felt, so it is done less often. */
const WAIT_PER_ITEM = 4;

export interface LastSeen {
  token: string;
  snapshot: Snapshot;
  entries: Entry[];
  cards?: Card[];
  marks: Mark[];
  moments: Record<string, Moment>;
}

/** A copy holds its seat's secrets, so it is given only for the token that saw it. */
export async function lastSeen(table: string, token: string | null | undefined): Promise<LastSeen | null> {
  const copy = await recallLastSeen<LastSeen>(table);
  return copy && copy.token === token ? copy : null;
}

/** Keeps a copy of the table for as long as this page holds a seat there. Returns the way to write it at once. */
export function keepCopy(
  session: Session,
  snapshot: Record<string, Signal<unknown>>,
  refusal: Signal<unknown>,
): () => void {
  const { table, marks } = session;
  let timer = 0;
  let kept = !!session.token.peek();
  let struck = session.struck.peek();

  function write(): void {
    clearTimeout(timer);
    timer = 0;
    const token = !refusal.peek() && session.token.peek();
    if (token) {
      keepLastSeen(table, () => ({
        token,
        snapshot: Object.fromEntries(Object.entries(snapshot).map(([key, each]) => [key, each.peek()])),
        entries: session.entries.peek(),
        cards: session.cards.peek(),
        marks: [...marks.all.values()],
        moments: Object.fromEntries(marks.moments),
      }));
    } else if (kept) forgetLastSeen(table);
    kept = !!token;
  }

  effect(() => {
    if (!session.loaded.value || !session.seq.value) return;
    // After a while offline, the journal comes later than the snapshot that has its seq.
    const items = marks.all.size + session.entries.value.length;
    const urgent = !session.token.value || session.struck.value !== struck;
    struck = session.struck.value;
    if (urgent) write();
    else timer ||= setTimeout(write, SOONEST + WAIT_PER_ITEM * items);
  });
  return () => void (timer && write());
}
