/** Paints one drawing on a context that is in map units. `mark_svg.py` makes the same shapes as SVG. */

import { getStroke } from "perfect-freehand";
import type { Drawing } from "../../protocol/types.gen";
import {
  DARK,
  inkOf,
  lineColour,
  PAINTS,
  STAMP_LINE,
  type StampPart,
  sizeOf,
  stampParts,
} from "../model/art";
import { anchorOf } from "../model/drawings";
import { distance } from "../model/geometry";
import { type Sample, smoothed, unpack } from "../model/strokes";
import { paintLabel } from "./labels";

type Context = CanvasRenderingContext2D;

const THINNING = 0.55;
const FILL_OPACITY = 0.8;
const WASH_WIDTHS = [1, 0.87, 0.74];
const WASH_OPACITY = 0.17;
/** In device pixels: a thinner line's swell cannot be seen. */
const SWELLS_FROM = 2.5;
/** Seen from afar, lines thin towards this many CSS pixels and not towards nothing. */
const LEGIBLE_PIXELS = 1.2;

const stampPaths = new WeakMap<StampPart, Path2D>();

/** More device pixels than two to a CSS pixel cost much and show little. */
export function density(): number {
  return Math.min(2, devicePixelRatio);
}

/** Washes and fills lie under every line, whichever came first, so that colouring in hides nothing. */
export function hasUnder(drawing: Drawing): boolean {
  return drawing.kind === "stroke" && (drawing.brush === "wash" || drawing.fill === true);
}

/** `scale` is in device pixels to a map unit. */
export function paintUnder(context: Context, drawing: Drawing, scale: number): void {
  if (!hasUnder(drawing)) return;
  const opacity = context.globalAlpha;
  const { tint } = inkOf(drawing.colour);
  trace(context, smoothed(unpack(drawing), 6 / scale));
  if (drawing.brush === "wash") {
    context.globalAlpha = opacity * WASH_OPACITY;
    for (const share of WASH_WIDTHS) strokeWith(context, tint, sizeOf(drawing) * share);
  } else {
    context.globalAlpha = opacity * FILL_OPACITY;
    context.fillStyle = tint;
    context.fill();
  }
  context.globalAlpha = opacity;
}

/** In a `crowded` picture, lines give up their swell for speed. */
export function paintOver(context: Context, drawing: Drawing, scale: number, crowded = false): void {
  const size = sizeOf(drawing);
  if (drawing.kind === "stroke") {
    if (drawing.brush !== "wash") paintLine(context, drawing, scale, crowded);
    return;
  }
  const { x, y } = anchorOf(drawing);
  context.save();
  context.translate(x, y);
  context.fillStyle = inkOf(drawing.colour).line;
  if (drawing.kind === "label") paintLabel(context, drawing.text ?? "", size);
  else paintStamp(context, drawing.stamp ?? "", size);
  context.restore();
}

export function paintAll(context: Context, drawings: readonly Drawing[], scale: number): void {
  for (const drawing of drawings) paintUnder(context, drawing, scale);
  for (const drawing of drawings) paintOver(context, drawing, scale);
}

function paintLine(context: Context, drawing: Drawing, scale: number, crowded: boolean): void {
  const samples = unpack(drawing);
  const drawn = sizeOf(drawing);
  if (crowded && drawn * scale < SWELLS_FROM) {
    trace(context, samples);
    // A line of one device pixel takes the rasteriser's fast path. A dot needs more than that to be seen.
    strokeWith(context, lineColour(drawing), (samples.length < 2 ? 2 : 0.99) / scale);
    return;
  }
  const size = Math.hypot(drawn, Math.min(drawn * 1.3, (LEGIBLE_PIXELS * density()) / scale));
  if (crowded || size * scale < SWELLS_FROM || samples.length < 2) {
    trace(context, smoothed(samples, 6 / scale));
    strokeWith(context, lineColour(drawing), samples.length < 2 ? size * 1.4 : size);
    return;
  }
  const curve = smoothed(samples, 4 / scale);
  const outline = getStroke(withPressure(curve, size), {
    size,
    thinning: THINNING,
    smoothing: 0.2,
    streamline: 0,
    simulatePressure: false,
    last: true,
  });
  context.beginPath();
  for (const [x, y] of outline) context.lineTo(x, y);
  context.fillStyle = lineColour(drawing);
  context.fill();
}

/**
 * Gives a finger's or a mouse's line the swell of a nib. It goes by length, not by speed,
 * so that the simplified stroke that others get looks like the one that was drawn.
 */
function withPressure(curve: readonly Sample[], size: number): number[][] {
  let run = 0;
  return curve.map((sample, at) => {
    run += distance(curve[at - 1] ?? sample, sample) / size;
    const swell = 0.52 + 0.12 * Math.sin(run / 7) - 0.25 * Math.exp(-run / 3);
    return [sample.x, sample.y, sample.pressure ?? swell];
  });
}

function paintStamp(context: Context, name: string, size: number): void {
  context.scale(size / 100, size / 100);
  context.translate(-50, -50);
  context.strokeStyle = DARK;
  context.lineWidth = STAMP_LINE;
  context.lineCap = context.lineJoin = "round";
  for (const part of stampParts(name)) {
    const path = stampPaths.get(part) ?? new Path2D(part.path);
    stampPaths.set(part, path);
    const paint = PAINTS.get(part.paint);
    if (paint) {
      context.fillStyle = paint;
      context.fill(path);
    }
    context.stroke(path);
  }
}

function trace(context: Context, samples: readonly Sample[]): void {
  context.beginPath();
  for (const { x, y } of samples) context.lineTo(x, y);
  if (samples.length === 1 && samples[0]) context.lineTo(samples[0].x + 1, samples[0].y);
}

function strokeWith(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.stroke();
}
