/** From afar a card fills the room that it has, and its words fill the card. */

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { FAR_FRAME, type FactView, ROOM } from "../view.gen";

type Room = readonly [width: number, height: number];

const LARGEST_LETTERS = 36;

const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

/** A card has the usual room where the server put it, and less if it was dragged close to another. */
function roomFor({ id, at: [x, y] }: FactView, facts: readonly FactView[]): Room {
  const crowds = ({ id: other, at }: FactView) =>
    other !== id && Math.abs(at[0] - x) < ROOM.usual[0] && Math.abs(at[1] - y) < ROOM.usual[1];
  return facts.some(crowds) ? ROOM.least : ROOM.usual;
}

/** Measured in the DOM, since only the browser knows its font for a script. Words are never broken to fit. */
function largestLetters(text: string, [width, height]: Room, least: number): number {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.className = "haze-probe";
  probe.textContent = text;
  probe.style.width = `${width - FAR_FRAME.across}px`;
  let [fits, tooLarge] = [least, LARGEST_LETTERS + 1];
  while (tooLarge - fits > 1) {
    const size = Math.floor((fits + tooLarge) / 2);
    probe.style.fontSize = `${size}px`;
    if (probe.offsetHeight <= height - FAR_FRAME.down && probe.scrollWidth <= probe.clientWidth) fits = size;
    else tooLarge = size;
  }
  probe.remove();
  return fits;
}

/** The CSS variables that size a far card. */
export function useFarSizes(fact: FactView, text: string, facts: readonly FactView[]) {
  const room = roomFor(fact, facts);
  const near = fact.card[2];
  const letters = useMemo(() => largestLetters(text, room, near), [text, room, near, fontsLoaded.value]);
  return { "--far-width": `${room[0]}px`, "--far-height": `${room[1]}px`, "--far-letters": `${letters}px` };
}
