import { signal } from "@preact/signals";
import type { Mark, Moment } from "../protocol/types.gen";

/** A mark that changed is in both lists: apply `removed` first. */
export interface MarkChange {
  added: Mark[];
  removed: Mark[];
}

/** The marks that stand. A change costs the same however many there are. */
export class MarkFeed {
  /** In order of arrival, which is that of `seq` except for marks that were restored. */
  readonly all = new Map<string, Mark>();
  readonly moments = new Map<string, Moment>();
  /** Rises with each change: read it in a component to render again. */
  readonly version = signal(0);
  private readonly listeners = new Set<(change: MarkChange) => void>();

  /** Hears of later changes; read `all` for what stands already. Returns the way to stop. */
  subscribe(listener: (change: MarkChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  apply(added: Mark[] = [], gone: string[] = [], moments: Record<string, Moment> = {}): void {
    for (const [id, moment] of Object.entries(moments)) this.moments.set(id, moment);
    const removed: Mark[] = [];
    for (const id of [...gone, ...added.map((mark) => mark.id)]) {
      const old = this.all.get(id);
      if (old) removed.push(old);
      this.all.delete(id);
    }
    for (const mark of added) this.all.set(mark.id, mark);
    if (!added.length && !removed.length) return;
    for (const listener of this.listeners) listener({ added, removed });
    this.version.value++;
  }
}
