/** The inks, sizes and stamps, which the storybook reads from the same file. */

import art from "../../../../src/hearthside/storybook/drawing/map_art.json";
import type { Drawing } from "../../protocol/types.gen";

export interface Ink {
  line: string;
  /** For washes and fills. */
  tint: string;
}

export interface StampPart {
  /** In a box of 100 by 100. */
  path: string;
  paint?: string;
}

export type DrawingTool = keyof typeof art.defaults;
export type StampId = keyof typeof art.stamps;

export const DEFAULT_SIZES = art.defaults;
export const INKS = new Map<string, Ink>(Object.entries(art.inks));
export const STAMPS = new Map<string, StampPart[]>(Object.entries(art.stamps));
export const PAINTS = new Map<string | undefined, string>(Object.entries(art.paints));
export const DARK = art.inks.ink.line;
export const PAPER = "#f6eedd";
export const STAMP_LINE = 3;

export function stampParts(name = ""): StampPart[] {
  return STAMPS.get(name) ?? art.unknown;
}

export function toolOf(drawing: Drawing): DrawingTool {
  return drawing.kind === "stroke" ? (drawing.brush ?? "pen") : drawing.kind;
}

export function sizeOf(drawing: Drawing): number {
  return drawing.width || DEFAULT_SIZES[toolOf(drawing)];
}

export function inkOf(colour?: string | null): Ink {
  if (!colour) return art.inks.ink;
  if (/^#[0-9a-f]{6}$/i.test(colour)) return { line: colour, tint: mix(colour, "#ffffff", 0.45) };
  return INKS.get(colour) ?? art.inks.ink;
}

/** A filled shape's outline is darker than its ink, so that it stands out from the fill. */
export function lineColour(drawing: Drawing): string {
  const { line } = inkOf(drawing.colour);
  return drawing.fill ? mix(line, DARK, 0.6) : line;
}

function mix(colour: string, other: string, share: number): string {
  const channel = (hex: string, at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map(
    (at) => channel(colour, at) + (channel(other, at) - channel(colour, at)) * share,
  );
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}
