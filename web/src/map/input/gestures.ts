/** The gestures that erase, select and drag marks. */

import { t } from "../../language/translate";
import { toast } from "../../ui/messages";
import { hit, moved } from "../model/drawings";
import { around, between, distance, holds, type Point, union } from "../model/geometry";
import type { Shape } from "../model/scene";
import type { Editor } from "./editor";
import type { Gesture } from "./pointers";

/** One sweep asks to erase no more than this many of the others' marks, each of which the journal notes. */
const MOST_OF_OTHERS = 12;

/** What a sweep may have meant, likeliest first. Only the first kind that it meets is erased. */
const KINDS = [
  { part: "ink", own: true },
  { part: "ink", own: false },
  { part: "area", own: true },
  { part: "area", own: false },
] as const;

/** A tap erases one mark, and a sweep all of one kind that it crosses. */
export function erasing(editor: Editor, start: Point, reach: number): Gesture {
  const { marks, history, stage } = editor;
  const kinds = KINDS.map((kind) => ({ ...kind, taken: [] as Shape[] }));
  const meant = () => kinds.find(({ taken }) => taken.length);
  let last = start;
  const eraseAt = (at: Point) => {
    const under = stage.scene.at(at, reach);
    for (const { part, own, taken } of kinds) {
      const isHere = ({ drawing }: Shape) => hit(drawing, at, reach) === part;
      const next = under.find((shape) => marks.isOwn(shape.id) === own && isHere(shape));
      // While the eraser is still on a mark that it took, it does not dig down to what that one covered.
      if (!next || taken.some(isHere) || taken.some(({ id }) => id === next.id)) continue;
      taken.push(next);
      const kind = meant();
      marks.hide(kind?.own ? kind.taken.map(({ id }) => id) : []);
    }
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
      const kind = meant();
      const names = kind?.taken.map(({ id }) => id) ?? [];
      if (!kind?.own && names.splice(MOST_OF_OTHERS).length) {
        toast(
          t("One sweep erases up to {most} of other players’ marks. Sweep again for the rest.", {
            most: MOST_OF_OTHERS,
          }),
        );
      }
      history.change(names, () => null);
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
