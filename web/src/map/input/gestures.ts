/** The gestures that erase, select and drag marks. */

import { moved } from "../model/drawings";
import { around, between, distance, holds, type Point, union } from "../model/geometry";
import type { Editor } from "./editor";
import type { Gesture } from "./pointers";

/** One sweep asks to erase no more than this many of the others' marks, each of which the journal notes. */
const MOST_OF_OTHERS = 12;

/** A tap erases one mark and a sweep all that it crosses. Others' marks are tried only if none of one's own was hit. */
export function erasing(editor: Editor, start: Point, reach: number): Gesture {
  const { marks, history, stage } = editor;
  const own = new Set<string>();
  const others = new Set<string>();
  let last = start;
  const eraseAt = (at: Point) => {
    const names = stage.scene.at(at, reach).map(({ id }) => id);
    const mine = names.find((name) => marks.isOwn(name));
    if (mine) marks.hide(own.add(mine));
    else if (names[0]) others.add(names[0]);
  };
  eraseAt(start);
  return {
    move(samples) {
      for (const sample of samples) {
        const steps = Math.floor(distance(last, sample) / (reach / 2));
        for (let step = 1; step <= steps; step++) eraseAt(between(last, sample, step / steps));
        if (steps) last = sample;
      }
    },
    end() {
      history.change(own.size ? [...own] : [...others].slice(0, MOST_OF_OTHERS), () => null);
      marks.hide([]);
    },
    cancel: () => marks.hide([]),
  };
}

/** Drags the selection. Until it has gone `slack`, it is only a tap. */
export function dragging(editor: Editor, start: Point, slack: number): Gesture {
  const { marks, history, liveStrokes, selection } = editor;
  let by: Point | undefined;
  const cancel = () => {
    liveStrokes.clear("own");
    marks.hide([]);
    editor.dragging.value = false;
  };
  return {
    move(samples) {
      const at = samples.at(-1) ?? start;
      if (!by && distance(at, start) < slack) return;
      if (!by) marks.hide(selection.peek());
      editor.dragging.value = true;
      const offset = { x: at.x - start.x, y: at.y - start.y };
      by = offset;
      liveStrokes.set("own", () => editor.selected().map((drawing) => moved(drawing, offset)));
    },
    end() {
      const offset = by;
      if (offset) history.change(selection.peek(), (drawing) => moved(drawing, offset));
      else editor.tap(start, true);
      cancel();
    },
    cancel,
  };
}

/** Selects one's own marks inside a dragged box. */
export function boxSelecting(editor: Editor, start: Point): Gesture {
  let box = around(start, 0);
  return {
    move(samples) {
      box = union(around(start, 0), around(samples.at(-1) ?? start, 0));
      editor.selectionBox.value = box;
    },
    end() {
      const inside = editor.stage.scene.within(box).filter((shape) => holds(box, shape.box));
      editor.select(inside.map(({ id }) => id).filter((name) => editor.marks.isOwn(name)));
      editor.selectionBox.value = null;
    },
    cancel() {
      editor.selectionBox.value = null;
    },
  };
}
