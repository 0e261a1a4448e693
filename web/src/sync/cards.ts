import { signal } from "@preact/signals";
import type { Card } from "../protocol/types.gen";

/** The cards that players have written, oldest first. */
export class CardFeed {
  readonly cards = signal<readonly Card[]>([]);

  apply(changed: Card[] = [], removed: string[] = []): void {
    const gone = new Set([...removed, ...changed.map(({ id }) => id)]);
    const kept = this.cards.peek().filter(({ id }) => !gone.has(id));
    if (changed.length || kept.length < this.cards.peek().length) {
      this.cards.value = [...kept, ...changed].sort((a, b) => a.seq - b.seq);
    }
  }
}
