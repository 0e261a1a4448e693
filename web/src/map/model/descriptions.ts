/** Marks in words. */

import { phrase, t, tn } from "../../language/translate";
import type { Drawing } from "../../protocol/types.gen";
import { listed } from "../../ui/text/words";
import { boundsOf } from "./drawings";
import { centre } from "./geometry";
import type { Sheet } from "./sheet";
import { stampName } from "./stampNames";

const COMPASS = [
  phrase("in the north"),
  phrase("in the north-east"),
  phrase("in the east"),
  phrase("in the south-east"),
  phrase("in the south"),
  phrase("in the south-west"),
  phrase("in the west"),
  phrase("in the north-west"),
];
const MOST_NAMED = 4;

function wordsFor(drawing: Drawing): string {
  if (drawing.kind === "label") return t("“{text}”", { text: drawing.text ?? "" });
  if (drawing.kind === "stamp") return t("{stamp} stamp", { stamp: stampName(drawing.stamp) });
  if (drawing.brush === "wash") return t("wash of colour");
  return drawing.fill ? t("filled shape") : t("pen stroke");
}

/** Such as "“the cistern”, pond stamp and 12 strokes". */
export function summary(drawings: readonly Drawing[]): string {
  if (drawings.length === 1 && drawings[0]) return wordsFor(drawings[0]);
  const named = drawings.filter(({ kind }) => kind !== "stroke");
  const strokes = drawings.length - named.length;
  const words = named.slice(0, MOST_NAMED).map(wordsFor);
  if (named.length > MOST_NAMED) words.push(tn(named.length - MOST_NAMED, "{count} more", "{count} more"));
  return listed(strokes ? [...words, tn(strokes, "{count} stroke", "{count} strokes")] : words);
}

export function placeName(sheet: Sheet, x: number, y: number): string {
  if (sheet.placeName) return sheet.placeName(x, y);
  const middle = centre(sheet.box);
  if (Math.hypot(x - middle.x, y - middle.y) < (sheet.box.right - middle.x) / 4) return t("in the middle");
  return t(COMPASS.at(Math.round((Math.atan2(x - middle.x, middle.y - y) * 4) / Math.PI)) as string);
}

export function placeOf(sheet: Sheet, drawing: Drawing): string {
  const { x, y } = centre(boundsOf(drawing));
  return placeName(sheet, x, y);
}
