/** The shapes of the land, in map units. Who owns what comes from the view; `board.py` draws the same for exports. */

import type { Box } from "../../map/model/sheet";

export type Point = readonly [x: number, y: number];

export const HAVEN_RADIUS = 1500;
export const LAND_RADIUS = 4500;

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

export function placeOf(index: number): Point {
  return at(2000 + 1000 * (index % 3), 45 * Math.floor(index / 3));
}

/** The bearing of border `across` at a radius. Sector j lies between borders j and j + 1. */
export function bearing(across: number, radius: number, arms: number): number {
  const sharedWithEight = Math.min(arms & -arms, 8);
  return (360 / arms) * (across + radius / 1000 - 1 - sharedWithEight / 16);
}

export function bearingOf(x: number, y: number): number {
  return (Math.atan2(x, -y) / RADIANS + 360) % 360;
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
