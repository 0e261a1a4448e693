/** What a game tells the map about the paper that its players draw on. All lengths are in map units. */

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface NamedView {
  name: string;
  box: Box;
  icon?: LucideIcon;
}

export interface Sheet {
  /** The background is painted again when this changes, and only then. */
  key: string;
  /** What "Whole map" shows. */
  box: Box;
  /** Closer views to jump to. */
  views?: readonly NamedView[];
  /** The soft part of the background. It is painted once, to a bitmap of `box`, so it may be slow. */
  paintWashes?(context: CanvasRenderingContext2D): void | Promise<void>;
  /** The crisp part, painted over the washes at every repaint. `pixel` is the length of a CSS pixel. */
  paintLines?(context: CanvasRenderingContext2D, pixel: number): void;
  /** Where the overlay has words or tokens, which captions keep off. */
  keepClear?: readonly Box[];
  /** Where a point lies, such as "in Bram’s land, to the north-east". */
  placeName?(x: number, y: number): string;
}

/**
 * SVG elements to lay over the marks. `pixel` is the length of a CSS pixel, for what keeps its size on screen.
 * Only elements with `role="button"` take taps; the pen passes through the rest.
 * `inked` lets an element give way to what the players drew under it.
 */
export type Overlay = (pixel: number, inked: Inked) => ComponentChildren;

/** Whether a line, stamp or label comes within `reach` of a point. Ask inside a computed signal. */
export type Inked = (x: number, y: number, reach: number) => boolean;

export const BLANK_SHEET: Sheet = {
  key: "blank",
  box: { left: -4500, top: -4500, right: 4500, bottom: 4500 },
};
