/** Handwritten labels: their font, lines and extent. */

import { RIGHT_TO_LEFT } from "../../ui/text/words";

const LETTERS_IN_A_LINE = 22;
/** Labels are set at this size and scaled, as browsers limit and round a canvas's font sizes. */
export const EM = 100;
export const FONT = `600 ${EM}px Caveat, cursive`;

const measurer = globalThis.document?.createElement("canvas").getContext("2d");

const asked = new Set<string>();
const arrived = new WeakSet<FontFace>();
const listeners = new Set<() => void>();

/** A canvas does not paint again when its font comes, and Safari never fires `loadingdone`, so the font is asked for. */
function loadFont(text: string): void {
  const letters = [...text].filter((letter) => !asked.has(letter));
  if (!letters.length) return;
  for (const letter of letters) asked.add(letter);
  globalThis.document?.fonts.load(FONT, letters.join("")).then(
    (faces) => {
      if (faces.every((face) => arrived.has(face))) return;
      for (const face of faces) arrived.add(face);
      for (const listener of listeners) listener();
    },
    () => asked.clear(),
  );
}

/** Hears when a part of the font that a measured label needs has come. Returns a function that stops it. */
export function onLabelFontLoaded(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A label runs one way in all its lines: that of its first letter, not counting a name that is isolated in it. */
export function directionOf(text: string): "ltr" | "rtl" {
  const [first = ""] = /\p{L}/u.exec(text.replace(/\u2068.*?\u2069/gsu, "")) ?? [];
  return RIGHT_TO_LEFT.test(first) ? "rtl" : "ltr";
}

export function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const last = lines.at(-1);
    if (last && [...last, ...word].length < LETTERS_IN_A_LINE) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** Half its width and half its height, with room for the tilt. */
export function labelExtent(text: string, size: number): [number, number] {
  const lines = linesOf(text);
  loadFont(text);
  if (measurer) measurer.font = FONT;
  const ems = Math.max(...lines.map((line) => (measurer?.measureText(line).width ?? 0) / EM));
  return [size * (ems / 2 + 0.2), size * (lines.length / 2 + 0.1 + ems * 0.035)];
}
