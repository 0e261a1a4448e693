import { signal } from "@preact/signals";
import type { Card } from "../protocol/types.gen";

/** The cards that players have written, oldest first. */
export class CardFeed {
  readonly cards = signal<readonly Card[]>([]);

  /** `struck` hears of the cards that are gone. */
  constructor(private readonly struck: (cards: Card[]) => void) {}

  apply(changed: Card[] = [], removed: string[] = []): void {
    const struck = this.cards.peek().filter(({ id }) => removed.includes(id));
    const gone = new Set([...removed, ...changed.map(({ id }) => id)]);
    const kept = this.cards.peek().filter(({ id }) => !gone.has(id));
    if (changed.length || struck.length) {
      this.cards.value = [...kept, ...changed].sort((a, b) => a.seq - b.seq);
    }
    if (struck.length) this.struck(struck);
  }
}
