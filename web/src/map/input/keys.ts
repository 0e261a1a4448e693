/** The map by keyboard. The crosshair in the middle of the view stands in for a pointer. */

import { phrase, t } from "../../language/translate";
import { announce } from "../../ui/messages";
import { placeName } from "../model/descriptions";
import { moved } from "../model/drawings";
import type { Editor } from "./editor";
import type { Gesture } from "./pointers";
import { SHORTCUTS, type Tool } from "./tools";

export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const NUDGE_PIXELS = 12;
const TOOL_NAMES: Record<Tool, string> = {
  point: phrase("point tool"),
  pen: phrase("pen tool"),
  wash: phrase("wash tool"),
  stamp: phrase("stamp tool"),
  label: phrase("label tool"),
  eraser: phrase("eraser tool"),
};

/**
 * The letter or digit that a key stands for. A Latin layout's own letter counts, wherever the key is.
 * In other scripts, and for the digits that AZERTY puts behind Shift, the key's place counts.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const otherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  const place = (otherScript && /^Key(.)$/.exec(code)) || /^Digit(.)$/.exec(code);
  return (place?.[1] ?? key).toLowerCase();
}

export class Keys {
  private stroke: Gesture | null = null;
  private place = "";

  constructor(private readonly editor: Editor) {}

  /** Undo and redo work anywhere outside a text field or dialog; single letters only in the map. Returns a function that stops it. */
  listen(map: HTMLElement): () => void {
    const { editor } = this;
    const shortcut = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (!editor.seat || event.altKey || target.closest?.("input, textarea, select, dialog")) return;
      const key = shortcutOf(event);
      const chord = event.ctrlKey || event.metaKey;
      const tool = (Object.keys(SHORTCUTS) as Tool[]).find((each) => SHORTCUTS[each] === key);
      const inMap = map.contains(target) || (target === document.body && map.matches(":hover"));
      if (chord && (key === "z" || key === "y")) editor.step(key === "y" || event.shiftKey ? "redo" : "undo");
      else if (!chord && tool && inMap) {
        this.lift();
        editor.chooseTool(tool);
        announce(t(TOOL_NAMES[tool]));
      } else return;
      event.preventDefault();
    };
    const stopper = new AbortController();
    const { signal } = stopper;
    addEventListener("keydown", shortcut, { signal });
    map.addEventListener("focusout", () => this.lift(), { signal });
    map.addEventListener("pointerdown", () => this.lift(), { signal, capture: true });
    const stop = editor.stage.camera.view.subscribe(({ x, y }) => this.stroke?.move([{ x, y }]));
    return () => {
      stopper.abort();
      stop();
    };
  }

  /** A key on the paper itself. Returns true if nothing else should have it. */
  press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { editor } = this;
    const picked = editor.selection.peek();
    const arrow = ARROWS[key];
    if (key === "Enter") {
      if (!repeat) this.enter();
    } else if (key === "Escape" && (this.stroke || picked.length)) {
      this.stroke?.cancel();
      this.stroke = null;
      editor.select([]);
    } else if ((key === "Delete" || key === "Backspace") && editor.seat) editor.eraseSelection();
    else if (arrow && shiftKey && editor.seat && picked.length) {
      const step = NUDGE_PIXELS / editor.stage.camera.view.peek().scale;
      editor.history.change(picked, (drawing) => moved(drawing, { x: arrow[0] * step, y: arrow[1] * step }));
    } else {
      if (arrow) queueMicrotask(() => this.sayWhere());
      return false;
    }
    return true;
  }

  private enter(): void {
    const { editor } = this;
    const { x, y } = editor.stage.camera.view.peek();
    if (this.stroke) {
      this.lift();
      announce(t("Pen lifted."));
      return;
    }
    const tool = editor.tool.peek();
    const gesture = editor.begin({ x, y });
    if (!gesture) editor.tap({ x, y }, true);
    else if (tool === "pen" || tool === "wash") {
      this.stroke = gesture;
      announce(t("Pen down. Arrow keys draw, and Enter lifts it."));
    } else gesture.end();
  }

  private lift(): void {
    this.stroke?.end();
    this.stroke = null;
  }

  private sayWhere(): void {
    const { camera, sheet } = this.editor.stage;
    const place = placeName(sheet, camera.view.peek().x, camera.view.peek().y);
    // Translators: {place} says where on the map, such as "in the north".
    if (place !== this.place) announce(t("Now {place}.", { place }));
    this.place = place;
  }
}
