/** `tests/storybook/test_mark_fixtures.py` holds the storybook's SVG to the same fixtures. */

import { expect, test, vi } from "vitest";
import type { Drawing } from "../../protocol/types.gen";
import { distanceToSegment, type Point } from "../model/geometry";
import { paintAll, paintOver, paintUnder } from "./ink";
import fixtures from "./marks.fixtures.json";

vi.stubGlobal("devicePixelRatio", 1);
vi.stubGlobal(
  "Path2D",
  class {
    constructor(readonly data: string) {}
  },
);

/** Close enough that the page does not widen lines to keep them legible. */
const SCALE = 10;
const rounded = (value: number) => Math.round(value * 100) / 100;

/** Stands in for a canvas, and writes down what is painted in the fixtures' words. */
class Recorder {
  readonly paints: string[] = [];
  readonly lines: Point[][] = [];
  globalAlpha = 1;
  fillStyle = "";
  strokeStyle = "";
  lineWidth = 1;
  font = "";
  direction = "";
  private points: Point[] = [];
  private place = { x: 0, y: 0, zoom: 1, degrees: 0 };
  private pathFill = "none";

  save() {}
  restore() {
    this.place = { x: 0, y: 0, zoom: 1, degrees: 0 };
  }
  translate(x: number, y: number) {
    this.place.x += x * this.place.zoom;
    this.place.y += y * this.place.zoom;
  }
  scale(by: number) {
    this.place.zoom *= by;
  }
  rotate(radians: number) {
    this.place.degrees += (radians * 180) / Math.PI;
  }
  beginPath() {
    this.points = [];
  }
  lineTo(x: number, y: number) {
    this.points.push({ x, y });
  }
  fill(path?: object) {
    const ys = this.points.map(({ y }) => y);
    if (path) this.pathFill = this.fillStyle;
    else if (this.globalAlpha < 1) this.paints.push(`fill ${this.fillStyle} opacity ${this.globalAlpha}`);
    // A line that swells is painted as its outline. The fixtures' are level, so its height is its width.
    else this.line(this.fillStyle, Math.max(...ys) - Math.min(...ys));
  }
  stroke(path?: { data: string }) {
    const { x, y, zoom } = this.place;
    if (path)
      this.paints.push(
        `path ${path.data} ${this.pathFill} line ${this.lineWidth} scale ${zoom} at ${x},${y}`,
      );
    else this.line(this.strokeStyle, this.lineWidth);
    this.pathFill = "none";
  }
  fillText(text: string, _: number, down: number) {
    const { x, y, zoom, degrees } = this.place;
    const size = rounded(Number(/(\d+)px/.exec(this.font)?.[1]) * zoom);
    const place = `at ${x},${y} tilt ${rounded(degrees)} down ${rounded(down * zoom)}`;
    this.paints.push(`${this.direction} text “${text}” ${this.fillStyle} size ${size} ${place}`);
  }
  private line(colour: string, width: number) {
    this.paints.push(`line ${colour} width ${Math.round(width)} opacity ${this.globalAlpha}`);
    this.lines.push(this.points);
  }
}

test.each(fixtures)("the page paints $name", ({ marks, paints, passesThrough }) => {
  const recorder = new Recorder();
  const context = recorder as unknown as CanvasRenderingContext2D;
  const drawings = marks as Drawing[];
  if (drawings.some(({ pressure }) => pressure)) paintAll(context, drawings, SCALE);
  else {
    // As in a crowded picture, where a line has the even width that it has in the book.
    for (const drawing of drawings) paintUnder(context, drawing, SCALE);
    for (const drawing of drawings) paintOver(context, drawing, SCALE, true);
  }
  expect(recorder.paints).toEqual(paints);
  const line = recorder.lines.at(-1) ?? [];
  for (const [x = 0, y = 0] of passesThrough) {
    const gaps = line.map((point, at) => distanceToSegment({ x, y }, line[at - 1] ?? point, point));
    expect(Math.min(...gaps), `distance from ${x},${y}`).toBeLessThan(0.5);
  }
});
