/** The paper that Haven Swirl is drawn on: a watercolour spiral around the Haven disc. */

import { House } from "lucide-preact";
import { t } from "../../../language/translate";
import type { Sheet } from "../../../map/model/sheet";
import type { Seat } from "../../../protocol/types.gen";
import { SEAT_COLOURS } from "../../../ui/colours";
import { isolated, listed } from "../../../ui/text/words";
import { term } from "../terms";
import { ownersOf } from "../view";
import type { View } from "../view.gen";
import {
  arm,
  around,
  at,
  border,
  directionOf,
  HAVEN_RADIUS,
  LAND_RADIUS,
  path,
  placeOf,
  ring,
  SPOTS,
  sectorAt,
} from "./geometry";

const CARD = "#fffbf2";
const SOFT = "#6a5a47";
const MEADOW = "#e9e9c9";
const GLAZE = "#f6dcae";
const UNCLAIMED = "#b9a98c";
const EDGE = ring(LAND_RADIUS, 26);

const WHOLE_LAND = around(5000);
export const HAVEN_VIEW = around(1650);

/** The wash of a colour, or with `deeper` a darker tone of it. */
export function shade(colour: string, deeper = 0): string {
  const [r = 0, g = 0, b = 0] = [1, 3, 5].map(
    (from) => Number.parseInt(colour.slice(from, from + 2), 16) / 255,
  );
  const high = Math.max(r, g, b);
  const range = high - Math.min(r, g, b);
  const light = high - range / 2;
  const hue = high === r ? (g - b) / range : high === g ? 2 + (b - r) / range : 4 + (r - g) / range;
  const saturation = Math.min((range / (1 - Math.abs(2 * light - 1))) * 0.9 + 0.03, 0.8);
  return `hsl(${hue * 60} ${saturation * 100}% ${(0.76 + 0.18 * light - deeper) * 100}%)`;
}

/** A soft round patch, where the paint pooled or the water pushed it away. */
function bloom(context: CanvasRenderingContext2D, number: number, colour: string, size: number): void {
  const [x, y] = at(1600 + ((number * 48) % 2900), number * 137.5);
  const radius = size * (380 + ((number * 97) % 420));
  const fade = context.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, `${colour}00`);
  context.fillStyle = fade;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function wash(
  context: CanvasRenderingContext2D,
  outline: Path2D,
  colour: string,
  fill = shade(colour),
): void {
  context.save();
  context.clip(outline);
  context.fillStyle = fill;
  context.fill(outline);
  context.strokeStyle = shade(colour, 0.2);
  context.globalAlpha = 0.05;
  for (let width = 420; width > 0; width -= 35) {
    context.lineWidth = width;
    context.stroke(outline);
  }
  context.restore();
}

export function paintWashes(context: CanvasRenderingContext2D, colours: readonly string[]): void {
  const edge = new Path2D(EDGE);
  context.save();
  context.lineJoin = "round";
  context.clip(edge);
  if (!colours.length) wash(context, edge, "#8aa65a", MEADOW);
  colours.forEach((colour, sector) => {
    wash(context, new Path2D(arm(sector, colours.length, HAVEN_RADIUS, LAND_RADIUS + 60)), colour);
  });
  context.globalAlpha = 0.14;
  context.fillStyle = GLAZE;
  context.fill(edge);
  context.globalAlpha = 0.36;
  for (let number = 0; number < 60; number++) bloom(context, number, CARD, 1);
  context.globalAlpha = 0.14;
  for (let number = 60; number < 360; number++) bloom(context, number, CARD, 0.3);
  context.restore();
}

export function linePainter(arms: number): NonNullable<Sheet["paintLines"]> {
  const borders = Array.from({ length: arms }, (_, number) =>
    path(border(number, arms, HAVEN_RADIUS, LAND_RADIUS)),
  );
  const spiral = new Path2D(borders.join(""));
  const bands = new Path2D(arms ? ring(2500, 0) + ring(3500, 0) : "");
  const [rim, edge, haven] = [ring(LAND_RADIUS + 75, -20), EDGE, ring(HAVEN_RADIUS, 9)].map(
    (d) => new Path2D(d),
  );
  return (context, pixel) => {
    const stroke = (line: Path2D | undefined, pixels: number, alpha: number, dashes: number[] = []) => {
      context.globalAlpha = alpha;
      context.lineWidth = pixels * Math.min(pixel, 16);
      context.setLineDash(dashes);
      if (line) context.stroke(line);
    };
    context.save();
    context.strokeStyle = SOFT;
    context.fillStyle = CARD;
    context.lineCap = context.lineJoin = "round";
    stroke(spiral, 1.1, 0.7);
    stroke(bands, 1, 0.5, [14, 110]);
    stroke(rim, 0.8, 0.6);
    stroke(edge, 2, 1);
    if (haven) context.fill(haven);
    stroke(haven, 1.8, 1);
    context.restore();
  };
}

/** The word "Haven", and each spot's token. */
const KEEP_CLEAR = [
  { left: -400, top: -1340, right: 400, bottom: -1050 },
  ...SPOTS.map((_, index) => around(170, placeOf(index))),
];

export function sheetOf(view: View, seats: readonly Seat[]): Sheet {
  const owners = view.sectors.map((_, sector) => ownersOf(view, seats, sector));
  const colours = owners.map(([first]) => (first ? SEAT_COLOURS[first.colour].fill : UNCLAIMED));
  return {
    key: `haven${colours.join("")}`,
    box: WHOLE_LAND,
    views: [{ name: "Haven", box: HAVEN_VIEW, icon: House }],
    paintWashes: (context) => paintWashes(context, colours),
    paintLines: linePainter(colours.length),
    keepClear: KEEP_CLEAR,
    placeName(x, y) {
      const radius = Math.hypot(x, y);
      if (radius < HAVEN_RADIUS) return t("in Haven");
      const side = term("sides", directionOf(x, y));
      if (radius > LAND_RADIUS) return t("beyond the land, to the {side}", { side });
      const names = (owners[sectorAt(x, y, owners.length)] ?? []).map((seat) =>
        isolated(seat.character || seat.name),
      );
      return names.length
        ? t("in {names}’s land, to the {side}", { names: listed(names), side })
        : t("to the {side}", { side });
    },
  };
}
