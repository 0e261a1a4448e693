import { directionOf, EM, FONT, linesOf } from "../model/labels";

/** Paints a label about the origin, and leaves the context transformed. */
export function paintLabel(context: CanvasRenderingContext2D, text: string, size: number): void {
  const lines = linesOf(text);
  context.rotate(((([...text].length % 5) * 1.5 - 4) * Math.PI) / 180);
  context.scale(size / EM, size / EM);
  context.font = FONT;
  context.textAlign = "center";
  context.direction = directionOf(text);
  lines.forEach((line, row) => {
    context.fillText(line, 0, EM * (row - (lines.length - 1) / 2 + 0.25));
  });
}
