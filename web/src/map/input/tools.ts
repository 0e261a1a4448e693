/** The tools, and how this browser last had them set. */

import { signal } from "@preact/signals";
import type { Drawing } from "../../protocol/types.gen";
import { recall, remember } from "../../storage/stored";
import { DEFAULT_SIZES, type Nib } from "../model/art";

export type Tool = "point" | Nib | "eraser";

export const SHORTCUTS: Record<Tool, string> = {
  point: "v",
  pen: "p",
  wash: "b",
  stamp: "s",
  label: "t",
  eraser: "e",
};

export const SIZES: Record<Nib, number[]> = {
  pen: [7, DEFAULT_SIZES.pen, 36, 70],
  wash: [90, DEFAULT_SIZES.wash, 420, 800],
  stamp: [280, DEFAULT_SIZES.stamp, 800, 1200],
  label: [120, DEFAULT_SIZES.label, 300, 460],
};

interface Pens {
  colour: string;
  /** A wash keeps a colour of its own, as the pen's black would be of little use to it. */
  washColour: string;
  sizes: Record<Nib, number>;
  fill: boolean;
  stamp: string;
}

const FIRST: Pens = { colour: "ink", washColour: "leaf", sizes: DEFAULT_SIZES, fill: true, stamp: "tree" };

export const pens = signal<Pens>({ ...FIRST, ...recall<Partial<Pens>>("pens") });

export function setPens(change: Partial<Pens>): void {
  pens.value = { ...pens.peek(), ...change };
  remember("pens", pens.value);
}

/** Whose choices are offered with a tool: its own, or the pen's if it has none. */
export function nibFor(tool: Tool): Nib {
  return tool === "point" || tool === "eraser" ? "pen" : tool;
}

export function colourOf(tool: Tool): string {
  return tool === "wash" ? pens.value.washColour : pens.value.colour;
}

export function setColour(tool: Tool, colour: string): void {
  setPens(tool === "wash" ? { washColour: colour } : { colour });
}

/** Defaults are left out, as these travel with every mark. */
export function styleOf(nib: Nib): Pick<Drawing, "colour" | "width" | "brush"> {
  const colour = colourOf(nib);
  const width = pens.value.sizes[nib];
  return {
    ...(colour !== "ink" && nib !== "stamp" && { colour }),
    ...(width !== DEFAULT_SIZES[nib] && { width }),
    ...(nib === "wash" && { brush: nib }),
  };
}
