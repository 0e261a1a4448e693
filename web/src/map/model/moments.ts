/** The marks of each step of play, without a search through all of them. */

import { type Signal, signal } from "@preact/signals";
import type { Mark } from "../../protocol/types.gen";
import type { MarkChange, MarkFeed } from "../../sync/marks";

interface Bucket {
  marks: Map<string, Mark>;
  changes: Signal<number>;
  list?: Mark[];
}

const indexes = new WeakMap<MarkFeed, (moment: string) => Bucket>();

function index(feed: MarkFeed): (moment: string) => Bucket {
  const buckets = new Map<string, Bucket>();
  const bucketOf = (moment: string) => {
    const bucket: Bucket = buckets.get(moment) ?? { marks: new Map(), changes: signal(0) };
    buckets.set(moment, bucket);
    return bucket;
  };
  for (const mark of feed.all.values()) bucketOf(mark.moment).marks.set(mark.id, mark);
  feed.subscribe(({ added, removed }: MarkChange) => {
    for (const mark of removed) bucketOf(mark.moment).marks.delete(mark.id);
    for (const mark of added) bucketOf(mark.moment).marks.set(mark.id, mark);
    for (const bucket of new Set([...removed, ...added].map(({ moment }) => bucketOf(moment)))) {
      bucket.list = undefined;
      bucket.changes.value++;
    }
  });
  indexes.set(feed, bucketOf);
  return bucketOf;
}

/** The same list until that moment's marks change, when a component that asked renders again. */
export function marksOf(feed: MarkFeed, moment: string): readonly Mark[] {
  const bucket = (indexes.get(feed) ?? index(feed))(moment);
  void bucket.changes.value;
  bucket.list ??= [...bucket.marks.values()];
  return bucket.list;
}
