/** The drawings on show, indexed by place. */

import { signal } from "@preact/signals";
import type { Drawing } from "../../protocol/types.gen";
import { boundsOf, hit, looksSame } from "./drawings";
import { around, clamp, holds, overlap, type Point, union } from "./geometry";
import type { Box } from "./sheet";

export interface SceneItem {
  id: string;
  drawing: Drawing;
  /** Higher ones are painted later. */
  order: number;
  faded?: boolean;
}

export interface Shape extends SceneItem {
  box: Box;
}

export interface SceneChange {
  added: Shape[];
  removed: Shape[];
}

/** The order of what the server has not yet numbered starts here, above every seq. */
export const UNSENT = 2 ** 50;

const CELL = 512;
/** Cells to each side of the origin. The outermost hold everything beyond them. */
const REACH = 12;
/** Comparing old drawings with new ones is quadratic, so it is skipped past this many. */
const MOST_COMPARED = 64;

export class Scene {
  readonly shapes = new Map<string, Shape>();
  /** Holds every shape that has been here. */
  extent: Box | undefined;
  /** Called with what looks different. A drawing that only changed its id is left out. */
  onChange: (change: SceneChange) => void = () => {};
  private readonly revision = signal(0);
  private readonly cells = new Map<number, Set<Shape>>();

  change(gone: Iterable<string>, items: readonly SceneItem[]): void {
    const removed = [...gone, ...items.map(({ id }) => id)].flatMap((id) => this.take(id) ?? []);
    const added = items.map((item) => this.put(item));
    const fresh = added.filter((shape) => {
      if (!removed.length || removed.length > MOST_COMPARED) return true;
      const unchanged = removed.findIndex(
        (old) => old.faded === shape.faded && looksSame(old.drawing, shape.drawing),
      );
      return unchanged < 0 || !removed.splice(unchanged, 1);
    });
    if (!fresh.length && !removed.length) return;
    this.onChange({ added: fresh, removed });
    this.revision.value = this.revision.peek() + 1;
  }

  /** Whether a line, stamp or label comes this near a point. A computed signal that asks is kept up to date. */
  inked(point: Point, reach: number): boolean {
    void this.revision.value;
    return [...this.near(around(point, reach))].some(({ drawing }) => hit(drawing, point, reach) === "ink");
  }

  /** Lowest first. */
  within(box: Box): Shape[] {
    const all = !this.extent || holds(box, this.extent);
    const found = all ? this.shapes.values() : this.near(box);
    return [...found].sort((a, b) => a.order - b.order);
  }

  /** What a finger at this point would mean, likeliest first: lines, then washes, then the insides of fills. */
  at(point: Point, reach: number): Shape[] {
    const near = this.within(around(point, reach)).reverse();
    const on = (part: "ink" | "area") => near.filter(({ drawing }) => hit(drawing, point, reach) === part);
    const isWash = ({ drawing }: Shape) => Number(drawing.brush === "wash");
    return [...on("ink"), ...on("area").sort((a, b) => isWash(b) - isWash(a))];
  }

  private near(box: Box): Set<Shape> {
    const found = new Set<Shape>();
    this.eachCell(box, (cell) => {
      for (const shape of cell) if (overlap(shape.box, box)) found.add(shape);
    });
    return found;
  }

  private put({ id, drawing, order, faded }: SceneItem): Shape {
    const shape = { id, drawing, order, faded, box: boundsOf(drawing) };
    this.shapes.set(id, shape);
    this.eachCell(shape.box, (cell) => cell.add(shape));
    if (!this.extent || !holds(this.extent, shape.box))
      this.extent = union(this.extent ?? shape.box, shape.box);
    return shape;
  }

  private take(id: string): Shape | undefined {
    const shape = this.shapes.get(id);
    if (shape) this.eachCell(shape.box, (cell) => cell.delete(shape));
    this.shapes.delete(id);
    return shape;
  }

  private eachCell(box: Box, visit: (cell: Set<Shape>) => void): void {
    for (let row = cellAt(box.top); row <= cellAt(box.bottom); row++) {
      for (let column = cellAt(box.left); column <= cellAt(box.right); column++) {
        const key = row * 4 * REACH + column;
        let cell = this.cells.get(key);
        if (!cell) {
          cell = new Set();
          this.cells.set(key, cell);
        }
        visit(cell);
      }
    }
  }
}

function cellAt(length: number): number {
  return clamp(Math.floor(length / CELL), -REACH, REACH);
}
