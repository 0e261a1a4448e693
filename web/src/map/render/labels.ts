import { EM, FONT, linesOf } from "../model/labels";

const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/u;

/** Paints a label about the origin, and leaves the context transformed. */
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
export function onLabelFontLoaded(listener: () => void): () => void {
  const loaded = ({ fontfaces }: FontFaceSetLoadEvent) => {
    if (!fontfaces.length || fontfaces.some((face) => face.family.includes("Caveat"))) listener();
  };
  document.fonts.addEventListener("loadingdone", loaded);
  return () => document.fonts.removeEventListener("loadingdone", loaded);
}
