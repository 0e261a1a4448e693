/** The shapes of the land, in map units. Its measures come from the file that the rules read. */

import land from "../../../../../src/hearthside/games/haven_swirl/rules/land.json";
import type { Box } from "../../../map/model/sheet";
import type { Direction, Distance, Spot } from "../view";

export type Point = readonly [x: number, y: number];

export const HAVEN_RADIUS = land.haven_radius;
export const LAND_RADIUS = land.land_radius;

/** Each direction and its bearing, clockwise from north. */
export const COMPASS = Object.entries(land.bearings) as [Direction, number][];

/** In the order of the view's `spots`. */
export const SPOTS: readonly Spot[] = COMPASS.flatMap(([direction]) =>
  (Object.keys(land.spot_radii) as Distance[]).map((distance) => ({ direction, distance })),
);

const RADIANS = Math.PI / 180;

export function around(radius: number, [x, y]: Point = [0, 0]): Box {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

/** The point at a bearing, in degrees clockwise from north. */
export function at(radius: number, bearing: number): Point {
  return [
    Math.round(radius * Math.sin(bearing * RADIANS)),
    Math.round(-radius * Math.cos(bearing * RADIANS)),
  ];
}

export function indexOf(spot: Partial<Spot>): number {
  return SPOTS.findIndex((each) => each.direction === spot.direction && each.distance === spot.distance);
}

export function placeOf(index: number): Point {
  const spot = SPOTS[index];
  return spot ? at(land.spot_radii[spot.distance], land.bearings[spot.direction]) : [0, 0];
}

/** The bearing of border `across` at a radius. Sector j lies between borders j and j + 1. */
export function bearing(across: number, radius: number, arms: number): number {
  return (360 / arms) * (across + (land.first_border[arms] ?? 0) + (radius - HAVEN_RADIUS) / land.arm_width);
}

function bearingOf(x: number, y: number): number {
  return (Math.atan2(x, -y) / RADIANS + 360) % 360;
}

export function directionOf(x: number, y: number): Direction {
  return COMPASS[Math.round(bearingOf(x, y) / 45) % 8]?.[0] ?? "n";
}

export function sectorAt(x: number, y: number, arms: number): number {
  const across = ((bearingOf(x, y) - bearing(0, Math.hypot(x, y), arms)) * arms) / 360;
  return ((Math.floor(across) % arms) + arms) % arms;
}

function along(steps: number, point: (part: number) => Point): Point[] {
  return Array.from({ length: steps + 1 }, (_, step) => point(step / steps));
}

export function path(points: readonly Point[]): string {
  return `M${points.map((point) => point.join(" ")).join("L")}`;
}

export function border(across: number, arms: number, from: number, to: number): Point[] {
  return along(Math.ceil(360 / arms), (part) => {
    const radius = from + (to - from) * part;
    return at(radius, bearing(across, radius, arms));
  });
}

/** The outline of a sector between two radii. */
export function arm(sector: number, arms: number, from = HAVEN_RADIUS, to = LAND_RADIUS): string {
  const rim = (radius: number) => along(48, (part) => at(radius, bearing(sector + part, radius, arms)));
  const back = border(sector + 1, arms, from, to).reverse();
  return `${path([...border(sector, arms, from, to), ...rim(to), ...back, ...rim(from).reverse()])}Z`;
}

/** A circle as a hand would draw it. */
export function ring(radius: number, wobble: number): string {
  const stray = (angle: number) =>
    Math.sin(3 * angle + 1) + 0.6 * Math.sin(7 * angle) + 0.3 * Math.sin(13 * angle + 2);
  return `${path(along(180, (part) => at(radius + wobble * stray(part * 2 * Math.PI), part * 360)))}Z`;
}

/** The winding way from Haven to just short of a spot. */
export function trail(index: number): Point[] {
  const band = index % 3;
  return along(16 * (band + 1), (part) => {
    const radius = HAVEN_RADIUS + (1000 * band + 270) * part;
    const sway = (13000 / radius) * Math.sin(Math.PI * (band + 1) * part) * Math.min(band + 0.4, 1.3);
    return at(radius, 45 * Math.floor(index / 3) + sway);
  });
}
