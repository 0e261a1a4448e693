/** What can be told of a drawing without painting it: where it is, what touches it, and whether two are alike. */

import type { Drawing } from "../../protocol/types.gen";
import { sizeOf } from "./art";
import { around, distanceToSegment, grown, holds, type Point, union } from "./geometry";
import { labelExtent } from "./labels";
import type { Box } from "./sheet";
import { unpack } from "./strokes";

/** What a mark has besides its appearance. */
const IDENTITY = new Set(["id", "seq", "seat", "moment", "replaces"]);

/** Only the values that say how it looks, in a fixed order. */
export function appearanceOf(drawing: Drawing): Drawing {
  const values = Object.entries(drawing).filter(([key, value]) => value != null && !IDENTITY.has(key));
  return Object.fromEntries(values.sort(([a], [b]) => (a < b ? -1 : 1))) as Drawing;
}

export function looksSame(a: Drawing, b: Drawing): boolean {
  if (a.points?.[0] !== b.points?.[0] || a.x !== b.x) return false;
  return JSON.stringify(appearanceOf(a)) === JSON.stringify(appearanceOf(b));
}

export function anchorOf({ points, x, y }: Drawing): Point {
  return { x: points?.[0] ?? x ?? 0, y: points?.[1] ?? y ?? 0 };
}

export function moved(drawing: Drawing, by: Point): Drawing {
  const from = anchorOf(drawing);
  const x = Math.round(from.x + by.x);
  const y = Math.round(from.y + by.y);
  return appearanceOf(
    drawing.points ? { ...drawing, points: [x, y, ...drawing.points.slice(2)] } : { ...drawing, x, y },
  );
}

export function boundsOf(drawing: Drawing): Box {
  const size = sizeOf(drawing);
  const { points } = drawing;
  if (drawing.kind === "label") return around(anchorOf(drawing), ...labelExtent(drawing.text ?? "", size));
  if (!points) return around(anchorOf(drawing), size / 2);
  // This runs for every stroke as a table opens, so it makes no objects on the way.
  let x = points[0] ?? 0;
  let y = points[1] ?? 0;
  let [left, top, right, bottom] = [x, y, x, y];
  for (let at = 2; at < points.length; at += 2) {
    x += points[at] ?? 0;
    y += points[at + 1] ?? 0;
    if (x < left) left = x;
    else if (x > right) right = x;
    if (y < top) top = y;
    else if (y > bottom) bottom = y;
  }
  return grown({ left, top, right, bottom }, size * 0.8 + 12);
}

export function boundsOfAll(drawings: readonly Drawing[]): Box | undefined {
  return drawings.length ? drawings.map(boundsOf).reduce(union) : undefined;
}

/** Whether its ink comes within `reach` of a point. A fill does not count. */
function touches(drawing: Drawing, point: Point, reach: number): boolean {
  if (drawing.kind !== "stroke") return holds(grown(boundsOf(drawing), reach / 4), around(point, 0));
  const within = reach + sizeOf(drawing) / 2;
  return unpack(drawing).some((b, at, all) => distanceToSegment(point, all[at - 1] ?? b, b) <= within);
}

/** Whether a point is on a line, stamp or label, or else on an area of colour: a wash, or the inside of a fill. */
export function hit(drawing: Drawing, point: Point, reach: number): "ink" | "area" | undefined {
  if (touches(drawing, point, reach)) return drawing.brush === "wash" ? "area" : "ink";
  return drawing.fill && encloses(drawing, point) ? "area" : undefined;
}

function encloses(drawing: Drawing, { x, y }: Point): boolean {
  const crossings = unpack(drawing).filter((b, at, all) => {
    const a = all.at(at - 1) ?? b;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}
