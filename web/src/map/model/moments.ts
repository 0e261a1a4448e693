/** The marks of each step of play, without a search through all of them. */

import { type Signal, signal } from "@preact/signals";
import type { Mark } from "../../protocol/types.gen";
import type { MarkChange, MarkFeed } from "../../sync/marks";

interface Pile {
  marks: Map<string, Mark>;
  changes: Signal<number>;
  list?: Mark[];
}

const indexes = new WeakMap<MarkFeed, (moment: string) => Pile>();

function index(feed: MarkFeed): (moment: string) => Pile {
  const piles = new Map<string, Pile>();
  const pileOf = (moment: string) => {
    const pile: Pile = piles.get(moment) ?? { marks: new Map(), changes: signal(0) };
    piles.set(moment, pile);
    return pile;
  };
  for (const mark of feed.all.values()) pileOf(mark.moment).marks.set(mark.id, mark);
  feed.subscribe(({ added, removed }: MarkChange) => {
    for (const mark of removed) pileOf(mark.moment).marks.delete(mark.id);
    for (const mark of added) pileOf(mark.moment).marks.set(mark.id, mark);
    for (const pile of new Set([...removed, ...added].map(({ moment }) => pileOf(moment)))) {
      pile.list = undefined;
      pile.changes.value++;
    }
  });
  indexes.set(feed, pileOf);
  return pileOf;
}

/** The same list until that moment's marks change, when a component that asked renders again. */
export function marksOf(feed: MarkFeed, moment: string): readonly Mark[] {
  const pile = (indexes.get(feed) ?? index(feed))(moment);
  void pile.changes.value;
  pile.list ??= [...pile.marks.values()];
  return pile.list;
}
