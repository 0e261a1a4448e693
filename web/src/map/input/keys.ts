/** The map by keyboard. The sight in the middle of the view stands in for a pointer. */

import { announce } from "../../ui/messages";
import { placeName } from "../model/descriptions";
import { moved } from "../model/drawings";
import { ARROWS } from "../ui/Surface";
import type { Desk } from "./editor";
import type { Gesture } from "./pointers";
import { SHORTCUTS, type Tool } from "./tools";

const NUDGE_PIXELS = 12;

export class Keys {
  private stroke: Gesture | null = null;
  private place = "";

  constructor(private readonly desk: Desk) {}

  /** Undo and redo work anywhere outside a text field or dialog; single letters only in the map. Returns the way to stop. */
  listen(map: HTMLElement): () => void {
    const { desk } = this;
    const shortcut = (event: KeyboardEvent) => {
      const target = event.target as Element;
      if (!desk.seat || event.altKey || target.closest?.("input, textarea, select, dialog")) return;
      const key = event.key.toLowerCase();
      const chord = event.ctrlKey || event.metaKey;
      const tool = (Object.keys(SHORTCUTS) as Tool[]).find((each) => SHORTCUTS[each] === key);
      if (chord && (key === "z" || key === "y")) desk.step(key === "y" || event.shiftKey ? "redo" : "undo");
      else if (
        !chord &&
        tool &&
        (map.contains(target) || (target === document.body && map.matches(":hover")))
      ) {
        this.lift();
        desk.pickUp(tool);
        announce(`${tool} tool`);
      } else return;
      event.preventDefault();
    };
    const lift = () => this.lift();
    addEventListener("keydown", shortcut);
    map.addEventListener("focusout", lift);
    map.addEventListener("pointerdown", lift, true);
    const stop = desk.stage.camera.view.subscribe(({ x, y }) => this.stroke?.move([{ x, y }]));
    return () => {
      removeEventListener("keydown", shortcut);
      map.removeEventListener("focusout", lift);
      map.removeEventListener("pointerdown", lift, true);
      stop();
    };
  }

  /** A key on the paper itself. Returns true if nothing else should have it. */
  press({ key, shiftKey, repeat }: KeyboardEvent): boolean {
    const { desk } = this;
    const picked = desk.selection.peek();
    const arrow = ARROWS[key];
    if (key === "Enter") {
      if (!repeat) this.enter();
    } else if (key === "Escape" && (this.stroke || picked.length)) {
      this.stroke?.cancel();
      this.stroke = null;
      desk.select([]);
    } else if ((key === "Delete" || key === "Backspace") && desk.seat) desk.eraseSelection();
    else if (arrow && shiftKey && desk.seat && picked.length) {
      const step = NUDGE_PIXELS / desk.stage.camera.view.peek().scale;
      desk.history.change(picked, (drawing) => moved(drawing, { x: arrow[0] * step, y: arrow[1] * step }));
    } else {
      if (arrow) queueMicrotask(() => this.sayWhere());
      return false;
    }
    return true;
  }

  private enter(): void {
    const { desk } = this;
    const { x, y } = desk.stage.camera.view.peek();
    if (this.stroke) {
      this.lift();
      announce("Pen lifted.");
      return;
    }
    const tool = desk.tool.peek();
    const gesture = desk.begin({ x, y });
    if (!gesture) desk.tap({ x, y }, true);
    else if (tool === "pen" || tool === "wash") {
      this.stroke = gesture;
      announce("Pen down. Arrow keys draw, and Enter lifts it.");
    } else gesture.end();
  }

  private lift(): void {
    this.stroke?.end();
    this.stroke = null;
  }

  private sayWhere(): void {
    const { camera, sheet } = this.desk.stage;
    const place = placeName(sheet, camera.view.peek().x, camera.view.peek().y);
    if (place !== this.place) announce(`Now ${place}.`);
    this.place = place;
  }
}
