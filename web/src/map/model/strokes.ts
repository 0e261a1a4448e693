/** A stroke's points: how they are simplified and packed for the wire, and the curve that runs through them. */

import type { Drawing } from "../../protocol/types.gen";
import { distance, distanceToSegment, type Point } from "./geometry";

export interface Sample extends Point {
  /** 0 to 1, from a stylus only. */
  pressure?: number;
}

const CORNER_COSINE = 0.4;
const GREATEST_BULGE = 14;
/** A change of pressure that is worth as much as straying by the whole tolerance. */
const PRESSURE_STEP = 0.15;
const ZERO: Point = { x: 0, y: 0 };

export function unpack({ points, pressure }: Drawing): Sample[] {
  const samples: Sample[] = [];
  let x = 0;
  let y = 0;
  for (let at = 0; points && at + 1 < points.length; at += 2) {
    x += points[at] ?? 0;
    y += points[at + 1] ?? 0;
    const pressed = pressure?.[at / 2];
    samples.push({ x, y, pressure: pressed === undefined ? undefined : pressed / 100 });
  }
  return samples;
}

export function pack(samples: readonly Sample[]): Pick<Drawing, "points" | "pressure"> {
  const points = samples.flatMap(({ x, y }, at) => {
    const before = samples[at - 1] ?? ZERO;
    return [Math.round(x) - Math.round(before.x), Math.round(y) - Math.round(before.y)];
  });
  if (samples[0]?.pressure === undefined) return { points };
  return { points, pressure: samples.map(({ pressure = 0.5 }) => Math.round(pressure * 100)) };
}

/** Ramer–Douglas–Peucker, which here also keeps the points where pressure turns. */
export function simplify(samples: readonly Sample[], tolerance: number): Sample[] {
  const kept = new Set([0, samples.length - 1]);
  const spans = [[0, samples.length - 1]];
  for (let span = spans.pop(); span; span = spans.pop()) {
    const [from = 0, to = 0] = span;
    const a = samples[from] as Sample;
    const b = samples[to] as Sample;
    let worst = 1;
    let furthest = 0;
    for (let at = from + 1; at < to; at++) {
      const sample = samples[at] as Sample;
      const even = (a.pressure ?? 0) + (((b.pressure ?? 0) - (a.pressure ?? 0)) * (at - from)) / (to - from);
      const error = Math.max(
        distanceToSegment(sample, a, b) / tolerance,
        Math.abs((sample.pressure ?? 0) - even) / PRESSURE_STEP,
      );
      if (error > worst) [worst, furthest] = [error, at];
    }
    if (!furthest) continue;
    kept.add(furthest);
    spans.push([from, furthest], [furthest, to]);
  }
  return samples.filter((_, at) => kept.has(at));
}

/** A point's Bézier handle: along the line where it bends gently, and none at a corner. */
function handle(a: Point | undefined, point: Point, b: Point | undefined): Point {
  if (!a || !b) return ZERO;
  const before = distance(a, point);
  const after = distance(point, b);
  if (!before || !after) return ZERO;
  const u = { x: (point.x - a.x) / before, y: (point.y - a.y) / before };
  const v = { x: (b.x - point.x) / after, y: (b.y - point.y) / after };
  if (u.x * v.x + u.y * v.y < CORNER_COSINE) return ZERO;
  const along = { x: u.x + v.x, y: u.y + v.y };
  const reach = Math.min(before / 3, after / 3, GREATEST_BULGE / (distance(u, v) / 2));
  const share = reach / distance(along, ZERO);
  return { x: along.x * share, y: along.y * share };
}

/** Points about `step` apart on the curve through the samples. */
export function smoothed(samples: readonly Sample[], step: number): Sample[] {
  const curve = samples.slice(0, 1);
  let leaving = ZERO;
  for (let at = 1; at < samples.length; at++) {
    const a = samples[at - 1] as Sample;
    const b = samples[at] as Sample;
    const arriving = handle(a, b, samples[at + 1]);
    const steps = Math.min(24, Math.ceil(distance(a, b) / step));
    for (let taken = 1; taken <= steps; taken++) {
      const t = taken / steps;
      const out = 3 * t * (1 - t) ** 2;
      const into = 3 * t * t * (1 - t);
      const gone = into + t ** 3;
      curve.push({
        x: a.x + (b.x - a.x) * gone + leaving.x * out - arriving.x * into,
        y: a.y + (b.y - a.y) * gone + leaving.y * out - arriving.y * into,
        pressure: a.pressure === undefined ? undefined : a.pressure + ((b.pressure ?? 0) - a.pressure) * gone,
      });
    }
    leaving = arriving;
  }
  return curve;
}
