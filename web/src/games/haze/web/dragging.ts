/** Moving a card by pointer, or by Shift and an arrow key. The server decides where it lands. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Haze } from "../props";
import type { FactView } from "../view.gen";
import type { Camera } from "./camera";
import { ARROWS } from "./keys";

export type Held = { id: string; at: [number, number] } | null;

const SLACK = 6;
const STEP = 40;

export function useDragging(session: Haze, camera: Camera) {
  const held = useSignal<Held>(null);
  const dragged = useRef(false);

  async function drop(id: string, [x, y]: [number, number]) {
    const holding = held.peek();
    await session.send("move_fact", { fact: id, x: Math.round(x), y: Math.round(y) });
    if (held.peek() === holding) held.value = null;
  }

  function grab(fact: FactView, down: PointerEvent & { currentTarget: HTMLElement }) {
    const card = down.currentTarget;
    dragged.current = false;
    // A finger on a card pans the web, unless that card was picked first.
    const pans = down.pointerType !== "mouse" && card.ariaExpanded !== "true";
    if (pans || down.button || !session.prompt("move_fact")) return;
    const over = new AbortController();
    const follow = (move: PointerEvent) => {
      const [dx, dy] = [move.clientX - down.clientX, move.clientY - down.clientY];
      const { k } = camera.transform.peek();
      dragged.current ||= Math.hypot(dx, dy) > SLACK;
      if (dragged.current) held.value = { id: fact.id, at: [fact.at[0] + dx / k, fact.at[1] + dy / k] };
    };
    const release = (up: PointerEvent) => {
      over.abort();
      if (dragged.current && held.value && up.type === "pointerup") drop(fact.id, held.value.at);
      else held.value = null;
    };
    card.setPointerCapture(down.pointerId);
    card.addEventListener("pointermove", follow, over);
    card.addEventListener("pointerup", release, over);
    card.addEventListener("pointercancel", release, over);
  }

  function nudge(fact: FactView, event: KeyboardEvent) {
    dragged.current = false;
    const by = event.shiftKey && session.prompt("move_fact") && ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    drop(fact.id, [fact.at[0] + by[0] * STEP, fact.at[1] + by[1] * STEP]);
  }

  return { held, dragged, grab, nudge };
}
