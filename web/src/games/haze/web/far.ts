/** From afar a card fills the room that it has, and its words fill the card. */

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import sizes from "../../../../../src/hearthside/games/haze/fact_web/sizes.json";
import type { FactView } from "../view.gen";

type Room = [width: number, height: number];

const USUAL = sizes.usual_room as Room;
/** What the borders and padding of a far card take, as in web.css. */
const FRAME = sizes.far_frame as Room;
const LARGEST_LETTERS = 36;

const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

/** A card has the usual room where the server put it, and less if it was dragged close to another. */
function roomFor({ id, at: [x, y] }: FactView, facts: readonly FactView[]): Room {
  const crowds = ({ id: other, at }: FactView) =>
    other !== id && Math.abs(at[0] - x) < USUAL[0] && Math.abs(at[1] - y) < USUAL[1];
  return facts.some(crowds) ? (sizes.largest_card as Room) : USUAL;
}

/** Measured in the DOM, since only the browser knows its font for a script. Words are never broken to fit. */
function largestLetters(text: string, [width, height]: Room, least: number): number {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.className = "haze-probe";
  probe.textContent = text;
  probe.style.width = `${width - FRAME[0]}px`;
  let [fits, tooLarge] = [least, LARGEST_LETTERS + 1];
  while (tooLarge - fits > 1) {
    const size = Math.floor((fits + tooLarge) / 2);
    probe.style.fontSize = `${size}px`;
    if (probe.offsetHeight <= height - FRAME[1] && probe.scrollWidth <= probe.clientWidth) fits = size;
    else tooLarge = size;
  }
  probe.remove();
  return fits;
}

/** The CSS variables that size a far card. Words that would be smaller than `least` are cut short instead. */
export function useFarSizes(fact: FactView, text: string, facts: readonly FactView[], least: number) {
  const room = roomFor(fact, facts);
  const near = fact.card[2];
  const letters = useMemo(() => largestLetters(text, room, near), [text, room, near, fontsLoaded.value]);
  return {
    "--far-width": `${room[0]}px`,
    "--far-height": `${room[1]}px`,
    "--far-letters": `${Math.max(letters, least)}px`,
    "--far-lines": letters < least ? Math.floor((room[1] - FRAME[1]) / (least * 1.05)) : "none",
  };
}
