/** A player's own undo and redo. It is kept in the browser, by table and seat. */

import { type Signal, signal } from "@preact/signals";
import type { Drawing } from "../../protocol/types.gen";
import type { Key } from "../../storage/keys";
import { recall, remember } from "../../storage/stored";
import { appearanceOf, looksSame } from "./drawings";
import type { OptimisticMarks } from "./optimisticMarks";

/** Null is off the map. */
interface Edit {
  name: string;
  from: Drawing | null;
  to: Drawing | null;
}

type Stacks = Record<"undo" | "redo", Edit[][]>;

const DEPTH = 100;

export class History {
  readonly stacks: Signal<Stacks>;

  constructor(
    private readonly key: Key,
    private readonly marks: OptimisticMarks,
  ) {
    this.stacks = signal(recall<Stacks>(key) ?? { undo: [], redo: [] });
  }

  draw(drawing: Drawing): void {
    this.record([{ name: this.marks.draw(drawing), from: null, to: drawing }]);
  }

  /** Changes the named marks as one step. Returning null erases. */
  change(names: readonly string[], into: (drawing: Drawing) => Drawing | null): void {
    const edits = [...new Set(names.map((name) => this.marks.current(name)))].flatMap((name) => {
      const from = this.marks.drawing(name);
      return from ? [{ name, from: appearanceOf(from), to: into(from) }] : [];
    });
    if (!edits.length) return;
    this.record(edits);
    this.marks.put(edits.map(({ name, to }) => [name, to]));
  }

  /** Takes the latest step that still applies, passing over what was refused or changed by others. */
  step(way: keyof Stacks): boolean {
    const back = way === "undo" ? "redo" : "undo";
    const stacks = { undo: [...this.stacks.peek().undo], redo: [...this.stacks.peek().redo] };
    let edits: Edit[] = [];
    while (!edits.length && stacks[way].length) {
      edits = (stacks[way].pop() ?? []).filter((edit) => this.applies(edit));
    }
    if (edits.length) stacks[back].push(edits.map(({ name, from, to }) => ({ name, from: to, to: from })));
    this.save(stacks);
    this.marks.put(edits.map(({ name, from }) => [name, from]));
    return edits.length > 0;
  }

  rename(old: string, name: string): void {
    const { undo, redo } = this.stacks.peek();
    for (const edit of [...undo, ...redo].flat()) if (edit.name === old) edit.name = name;
    remember(this.key, this.stacks.peek());
  }

  private applies({ name, to }: Edit): boolean {
    return this.marks.isComingBack(name) ? to !== null : same(this.marks.drawing(name), to);
  }

  private record(edits: Edit[]): void {
    this.save({ undo: [...this.stacks.peek().undo.slice(1 - DEPTH), edits], redo: [] });
  }

  private save(stacks: Stacks): void {
    this.stacks.value = stacks;
    remember(this.key, stacks);
  }
}

function same(a: Drawing | null, b: Drawing | null): boolean {
  return a && b ? looksSame(a, b) : a === b;
}
