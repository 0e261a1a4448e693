/** An opaque bitmap of part of the map. Gestures move it by a transform, whatever it holds. */

import { PAPER } from "../model/art";
import { grown, holds, overlap, union } from "../model/geometry";
import type { Scene, Shape } from "../model/scene";
import type { Box } from "../model/sheet";
import type { Camera, View } from "./camera";
import { density, hasUnder, paintOver, paintUnder } from "./ink";

type Context = CanvasRenderingContext2D;
export type Backdrop = (context: Context, pixel: number) => void;

const FADED = 0.3;
const CROWDED_FROM = 1500;
/** Shapes painted between looks at the clock. */
const BATCH = 24;
/** Damaged boxes are kept apart up to this many, so that two far corners do not repaint all between them. */
const MOST_PATCHES = 6;

export class BitmapLayer {
  /** Shows a copy of `canvas`. Without a GPU, Chromium would copy a 2D canvas on the page in every frame. */
  readonly element = document.createElement("canvas");
  private readonly canvas = document.createElement("canvas");
  private publishing = 0;
  readonly box: Box;
  /** False until it has been painted all over. */
  ready = false;
  private readonly density = density();
  private readonly scale: number;
  private readonly context: Context;
  private damaged: Box[];
  /** Settled by each whole repaint, so that patches match what is around them. */
  private crowded = false;
  private job: { box: Box; steps: Generator<void>; late: Shape[] } | undefined;

  /** Covers the frame at `view`, and `margin` CSS pixels more on each side. */
  constructor(
    camera: Camera,
    readonly view: View,
    margin: number,
    private readonly scene: Scene,
    private readonly backdrop: Backdrop,
  ) {
    this.scale = view.scale * this.density;
    this.element.width = this.canvas.width = Math.ceil((camera.width + 2 * margin) * this.density);
    this.element.height = this.canvas.height = Math.ceil((camera.height + 2 * margin) * this.density);
    this.element.className = "map-bitmap";
    this.box = grown(camera.visible(view), margin / view.scale);
    this.context = this.canvas.getContext("2d", { alpha: false, willReadFrequently: true }) as Context;
    this.damaged = [this.box];
  }

  get pending(): boolean {
    return this.job !== undefined || this.damaged.length > 0;
  }

  place(camera: Camera): void {
    const { x, y } = camera.toFrame({ x: this.box.left, y: this.box.top });
    const snap = (length: number) => Math.round(length * this.density) / this.density;
    const zoom = camera.view.peek().scale / this.scale;
    this.element.style.transform = `translate(${snap(x)}px, ${snap(y)}px) scale(${zoom})`;
  }

  /** Whether it is sharp at this view, and covers it. */
  serves(camera: Camera, view: View): boolean {
    return (
      Math.abs(this.scale / (view.scale * density()) - 1) < 0.002 && holds(this.box, camera.visible(view))
    );
  }

  /** Shows the bare background at once, for a layer that is on screen before it is ready. */
  showBackground(): void {
    this.paintBackground(this.context, 0, 0);
    this.publish();
  }

  /** Paints a new shape on top at once. What belongs lower down is put there by a repaint. */
  add(shape: Shape, topmost: boolean): void {
    if (!overlap(shape.box, this.box)) return;
    this.setTransform(this.context, 0, 0);
    this.paint(this.context, shape, paintUnder);
    this.paint(this.context, shape, paintOver);
    this.publishSoon();
    this.job?.late.push(shape);
    if (!topmost || hasUnder(shape.drawing)) this.damage(shape.box);
  }

  damage(box: Box): void {
    if (!overlap(box, this.box)) return;
    if (box === this.box) this.job = undefined;
    const crowded = this.damaged.length >= MOST_PATCHES;
    const joined = this.damaged.filter((each) => crowded || overlap(each, box));
    this.damaged = [...this.damaged.filter((each) => !joined.includes(each)), joined.reduce(union, box)];
  }

  /** Repaints what is damaged until the clock passes `deadline`. */
  work(deadline: number): void {
    while (this.pending && performance.now() < deadline) {
      if (!this.job) {
        const box = this.damaged.shift() as Box;
        const late: Shape[] = [];
        this.job = { box, late, steps: this.repaint(box, late) };
      }
      if (this.job.steps.next().done) this.job = undefined;
    }
  }

  /** Frees its memory now: Safari counts a dropped canvas against its limit until it is collected. */
  discard(): void {
    this.element.remove();
    cancelAnimationFrame(this.publishing);
    this.element.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
    this.canvas.width = 0;
  }

  /** Paints aside and then copies, so that a half-painted patch is never seen. */
  private *repaint(box: Box, late: Shape[]): Generator<void> {
    const left = Math.max(0, Math.floor((box.left - this.box.left) * this.scale) - 2);
    const top = Math.max(0, Math.floor((box.top - this.box.top) * this.scale) - 2);
    const right = Math.min(this.canvas.width, Math.ceil((box.right - this.box.left) * this.scale) + 2);
    const bottom = Math.min(this.canvas.height, Math.ceil((box.bottom - this.box.top) * this.scale) + 2);
    const patch = document.createElement("canvas");
    [patch.width, patch.height] = [right - left, bottom - top];
    const context = patch.getContext("2d", { alpha: false, willReadFrequently: true }) as Context;
    const shapes = this.scene.within(grown(box, 5 / this.scale));
    if (holds(box, this.box)) this.crowded = shapes.length > CROWDED_FROM;
    this.paintBackground(context, left, top);
    const passes = [
      [shapes.filter(({ drawing }) => hasUnder(drawing)), paintUnder],
      [shapes, paintOver],
    ] as const;
    for (const [list, paintPass] of passes) {
      for (let at = 0; at < list.length; at += BATCH) {
        for (const shape of list.slice(at, at + BATCH)) this.paint(context, shape, paintPass);
        // A canvas puts off its work until it is read, which would hide the cost from the clock.
        context.getImageData(0, 0, 1, 1);
        yield;
      }
    }
    for (const paintPass of [paintUnder, paintOver])
      for (const shape of late) this.paint(context, shape, paintPass);
    this.context.resetTransform();
    this.context.globalAlpha = 1;
    this.context.drawImage(patch, left, top);
    patch.width = 0;
    if (this.ready) this.publishSoon();
    else this.publish();
    this.ready = true;
  }

  private publishSoon(): void {
    this.publishing ||= requestAnimationFrame(() => this.publish());
  }

  private publish(): void {
    cancelAnimationFrame(this.publishing);
    this.publishing = 0;
    const copy = new OffscreenCanvas(this.canvas.width, this.canvas.height);
    copy.getContext("2d", { alpha: false })?.drawImage(this.canvas, 0, 0);
    this.element
      .getContext("bitmaprenderer", { alpha: false })
      ?.transferFromImageBitmap(copy.transferToImageBitmap());
  }

  private paintBackground(context: Context, left: number, top: number): void {
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = PAPER;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    this.setTransform(context, left, top);
    context.save();
    this.backdrop(context, 1 / this.view.scale);
    context.restore();
  }

  private setTransform(context: Context, left: number, top: number): void {
    const { scale, box } = this;
    context.setTransform(scale, 0, 0, scale, -box.left * scale - left, -box.top * scale - top);
  }

  private paint(context: Context, shape: Shape, paintPass: typeof paintOver): void {
    context.globalAlpha = shape.faded ? FADED : 1;
    paintPass(context, shape.drawing, this.scale, this.crowded);
  }
}
