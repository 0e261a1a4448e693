/** Handwritten labels: their lines and their extent. */

const LETTERS_IN_A_LINE = 22;
/** Labels are set at this size and scaled, as browsers limit and round a canvas's font sizes. */
export const EM = 100;
export const FONT = `600 ${EM}px Caveat, cursive`;

const measurer = globalThis.document?.createElement("canvas").getContext("2d");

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
  if (measurer) measurer.font = FONT;
  const ems = Math.max(...lines.map((line) => (measurer?.measureText(line).width ?? 0) / EM));
  return [size * (ems / 2 + 0.2), size * (lines.length / 2 + 0.1 + ems * 0.035)];
}
