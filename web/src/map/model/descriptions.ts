/** Marks in words. */

import type { Drawing } from "../../protocol/types.gen";
import { counted, isolated, listed } from "../../ui/words";
import { boundsOf } from "./drawings";
import { centre } from "./geometry";
import type { Sheet } from "./sheet";

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const MOST_NAMED = 4;

function wordsFor(drawing: Drawing): string {
  if (drawing.kind === "label") return `“${isolated(drawing.text ?? "")}”`;
  if (drawing.kind === "stamp") return `${drawing.stamp} stamp`;
  if (drawing.brush === "wash") return "wash of colour";
  return drawing.fill ? "filled shape" : "pen stroke";
}

/** Such as "“the cistern”, pond stamp and 12 strokes". */
export function summary(drawings: readonly Drawing[]): string {
  if (drawings.length === 1 && drawings[0]) return wordsFor(drawings[0]);
  const named = drawings.filter(({ kind }) => kind !== "stroke");
  const strokes = drawings.length - named.length;
  const words = named.slice(0, MOST_NAMED).map(wordsFor);
  if (named.length > MOST_NAMED) words.push(`${named.length - MOST_NAMED} more`);
  return listed(strokes ? [...words, counted(strokes, "stroke")] : words);
}

export function placeName(sheet: Sheet, x: number, y: number): string {
  if (sheet.placeName) return sheet.placeName(x, y);
  const middle = centre(sheet.box);
  if (Math.hypot(x - middle.x, y - middle.y) < (sheet.box.right - middle.x) / 4) return "in the middle";
  return `in the ${COMPASS.at(Math.round((Math.atan2(x - middle.x, middle.y - y) * 4) / Math.PI))}`;
}

export function placeOf(sheet: Sheet, drawing: Drawing): string {
  const { x, y } = centre(boundsOf(drawing));
  return placeName(sheet, x, y);
}
