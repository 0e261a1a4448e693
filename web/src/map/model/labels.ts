/** Handwritten labels: their lines, their extent and their painting. */

const LETTERS_IN_A_LINE = 22;
/** Labels are set at this size and scaled, as browsers limit and round a canvas's font sizes. */
const EM = 100;
const FONT = `600 ${EM}px Caveat, cursive`;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/u;

const ruler = document.createElement("canvas").getContext("2d");

function linesOf(text: string): string[] {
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
  if (ruler) ruler.font = FONT;
  const ems = Math.max(...lines.map((line) => (ruler?.measureText(line).width ?? 0) / EM));
  return [size * (ems / 2 + 0.2), size * (lines.length / 2 + 0.1 + ems * 0.035)];
}

/** Paints it about the origin, and leaves the context transformed. */
export function paintLabel(context: CanvasRenderingContext2D, text: string, size: number): void {
  const lines = linesOf(text);
  context.rotate(((([...text].length % 5) * 1.5 - 4) * Math.PI) / 180);
  context.scale(size / EM, size / EM);
  context.font = FONT;
  context.textAlign = "center";
  lines.forEach((line, row) => {
    context.direction = STARTS_RIGHT_TO_LEFT.test(line) ? "rtl" : "ltr";
    context.fillText(line, 0, EM * (row - (lines.length - 1) / 2 + 0.25));
  });
}

/** A canvas starts the download of a font that it needs, but does not paint again when it comes. */
export function onHandwritingLoaded(listener: () => void): () => void {
  const loaded = ({ fontfaces }: FontFaceSetLoadEvent) => {
    if (!fontfaces.length || fontfaces.some((face) => face.family.includes("Caveat"))) listener();
  };
  document.fonts.addEventListener("loadingdone", loaded);
  return () => document.fonts.removeEventListener("loadingdone", loaded);
}
