import type { Colour } from "../protocol/types.gen";

const WHITE = "#ffffff";
const INK = "#2e2419";

/** Each seat colour, and the colour of an initial on it, in the order in which they are dealt. */
export const SEAT_COLOURS: Record<Colour, { fill: string; text: string }> = {
  rust: { fill: "#b4451f", text: WHITE },
  lake: { fill: "#1f66a8", text: WHITE },
  wheat: { fill: "#e8b03a", text: INK },
  jade: { fill: "#45a386", text: INK },
  plum: { fill: "#7a2f6b", text: WHITE },
  sky: { fill: "#9ccbf0", text: INK },
  rose: { fill: "#f6c3d5", text: INK },
  pine: { fill: "#24382f", text: WHITE },
};

/** A seat's colour in CSS, for a token or a line that has no initial. The dark theme lightens the dark ones. */
export function seatTint(colour: Colour): string {
  const { fill, text } = SEAT_COLOURS[colour];
  return text === WHITE ? `color-mix(in oklab, ${fill}, white var(--seat-lift))` : fill;
}
