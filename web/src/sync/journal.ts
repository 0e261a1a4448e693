import { signal } from "@preact/signals";
import type { Entry } from "../protocol/types.gen";

/** The entries that stand, oldest first. */
export class JournalFeed {
  readonly entries = signal<readonly Entry[]>([]);
  private readonly byId = new Map<string, Entry>();

  /** `withdrawn` hears of the entries, as they were, whose words are struck, edited or taken back. */
  constructor(private readonly withdrawn: (old: Entry[]) => void) {}

  replace(entries: Entry[]): void {
    this.apply(entries, [...this.byId.keys()]);
  }

  /** Returns the entries that are new. */
  apply(changed: Entry[] = [], removed: string[] = []): Entry[] {
    const touched = [...removed, ...changed.map(({ id }) => id)].flatMap((id) => this.byId.get(id) ?? []);
    const gone = removed.filter((id) => this.byId.delete(id));
    const fresh = changed.filter((entry) => !this.byId.has(entry.id));
    for (const entry of changed) this.byId.set(entry.id, entry);
    if (gone.length || changed.length) {
      this.entries.value = [...this.byId.values()].sort((a, b) => a.seq - b.seq);
    }
    const withdrawn = touched.filter(({ id, text }) => this.byId.get(id)?.text !== text);
    if (withdrawn.length) this.withdrawn(withdrawn);
    return fresh;
  }
}
