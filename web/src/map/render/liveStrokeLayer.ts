/** The canvas for what is still moving: strokes being drawn, and marks being dragged. */

import type { Drawing } from "../../protocol/types.gen";
import { boundsOfAll } from "../model/drawings";
import { overlap } from "../model/geometry";
import type { Camera } from "./camera";
import { density, paintAll } from "./ink";

const STEP_PIXELS = 64;

export class LiveStrokeLayer {
  private readonly sources = new Map<string, () => readonly Drawing[]>();
  private canvas: HTMLCanvasElement | null = null;
  private frame = 0;

  constructor(private readonly camera: Camera) {}

  /** Returns a function that stops it. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.canvas = canvas;
    canvas.hidden = true;
    return this.camera.view.subscribe(() => this.sources.size && this.refresh());
  }

  /** `source` is asked once a frame, however often this is called. */
  set(key: string, source: () => readonly Drawing[]): void {
    this.sources.set(key, source);
    this.refresh();
  }

  clear(key: string): void {
    if (this.sources.delete(key)) this.refresh();
  }

  private refresh(): void {
    this.frame ||= requestAnimationFrame(() => this.paint());
  }

  private paint(): void {
    this.frame = 0;
    const { canvas, camera } = this;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    const groups = [...this.sources.values()].map((source) => source());
    const box = boundsOfAll(groups.flat());
    canvas.hidden = !box || !overlap(box, camera.visible());
    if (!box || canvas.hidden) return;
    // The canvas is only as large as its ink, as the browser copies all of it in every frame.
    const from = camera.toFrame({ x: box.left, y: box.top });
    const to = camera.toFrame({ x: box.right, y: box.bottom });
    const [left, width] = span(from.x, to.x, camera.width);
    const [top, height] = span(from.y, to.y, camera.height);
    const pixels = { width: Math.round(width * density()), height: Math.round(height * density()) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    canvas.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    const scale = camera.view.peek().scale * density();
    const { x, y } = camera.toMap({ x: left, y: top });
    context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    for (const drawings of groups) paintAll(context, drawings, scale);
  }
}

/** The start and length, in whole steps, of what covers `from` to `to` within the frame. */
function span(from: number, to: number, frame: number): [number, number] {
  const start = Math.floor(Math.max(0, from - 4) / STEP_PIXELS) * STEP_PIXELS;
  return [start, Math.ceil(Math.min(frame, to + 4) / STEP_PIXELS) * STEP_PIXELS - start];
}
