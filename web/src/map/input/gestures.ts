/** The eraser, and gathering and carrying marks. */

import { moved } from "../model/drawings";
import { around, between, distance, holds, type Point, union } from "../model/geometry";
import type { Desk } from "./editor";
import type { Gesture } from "./pointers";

/** One sweep asks to erase no more than this many of the others' marks, each of which the journal notes. */
const MOST_OF_OTHERS = 12;

/** A tap erases one mark and a sweep all that it crosses. Others' marks are tried only if none of one's own was hit. */
export function erasing(desk: Desk, start: Point, reach: number): Gesture {
  const { ledger, history, stage } = desk;
  const own = new Set<string>();
  const others = new Set<string>();
  let last = start;
  const rub = (at: Point) => {
    const names = stage.scene.at(at, reach).map(({ id }) => id);
    const mine = names.find((name) => ledger.isOwn(name));
    if (mine) ledger.lift(own.add(mine));
    else if (names[0]) others.add(names[0]);
  };
  rub(start);
  return {
    move(samples) {
      for (const sample of samples) {
        const steps = Math.floor(distance(last, sample) / (reach / 2));
        for (let step = 1; step <= steps; step++) rub(between(last, sample, step / steps));
        if (steps) last = sample;
      }
    },
    end() {
      history.change(own.size ? [...own] : [...others].slice(0, MOST_OF_OTHERS), () => null);
      ledger.lift([]);
    },
    cancel: () => ledger.lift([]),
  };
}

/** Drags the selection. Until it has gone `slack`, it is only a tap. */
export function carrying(desk: Desk, start: Point, slack: number): Gesture {
  const { ledger, history, wet, selection } = desk;
  let by: Point | undefined;
  const cancel = () => {
    wet.clear("own");
    ledger.lift([]);
    desk.carrying.value = false;
  };
  return {
    move(samples) {
      const at = samples.at(-1) ?? start;
      if (!by && distance(at, start) < slack) return;
      if (!by) ledger.lift(selection.peek());
      desk.carrying.value = true;
      const offset = { x: at.x - start.x, y: at.y - start.y };
      by = offset;
      wet.set("own", () => desk.selected().map((drawing) => moved(drawing, offset)));
    },
    end() {
      const offset = by;
      if (offset) history.change(selection.peek(), (drawing) => moved(drawing, offset));
      else desk.tap(start, true);
      cancel();
    },
    cancel,
  };
}

/** Selects one's own marks inside a dragged box. */
export function gathering(desk: Desk, start: Point): Gesture {
  let box = around(start, 0);
  return {
    move(samples) {
      box = union(around(start, 0), around(samples.at(-1) ?? start, 0));
      desk.band.value = box;
    },
    end() {
      const inside = desk.stage.scene.within(box).filter((shape) => holds(box, shape.box));
      desk.select(inside.map(({ id }) => id).filter((name) => desk.ledger.isOwn(name)));
      desk.band.value = null;
    },
    cancel() {
      desk.band.value = null;
    },
  };
}
