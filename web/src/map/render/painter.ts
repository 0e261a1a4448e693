/**
 * Keeps two layers up to date: one of the whole map, and over it a sharp one of what is in view.
 * A frame of a gesture only moves them. Painting is done in slices between frames.
 */

import { signal } from "@preact/signals";
import { heightOf, union, widthOf } from "../model/geometry";
import { onLabelFontLoaded } from "../model/labels";
import { type Scene, type SceneChange, UNSENT } from "../model/scene";
import type { Box, Sheet } from "../model/sheet";
import { BitmapLayer } from "./bitmapLayer";
import type { Camera, View } from "./camera";

const WASH_PIXELS = Math.min(1280, 2 * Math.min(screen.width, screen.height)) || 1280;
/** The view counts as at rest once it has been still this long. */
const REST_MS = 120;
const SLICE_MS = 10;
const BUSY_SLICE_MS = 2;
/** More new shapes than this at once are painted in slices. */
const FEW = 40;

export class Painter {
  /** The view as it last came to rest. */
  readonly rested = signal<View | null>(null);
  /** Whether everything in view has been painted. */
  readonly done = signal(false);
  private whole: BitmapLayer | undefined;
  private sharp: BitmapLayer | undefined;
  /** Those being painted to take the place of the two. */
  private nextWhole: BitmapLayer | undefined;
  private nextSharp: BitmapLayer | undefined;
  private washes: HTMLCanvasElement | undefined;
  pointerDown = false;
  private resting = 0;
  private scheduled = false;
  private highest = 0;
  private readonly taskChannel = new MessageChannel();
  private readonly stops: (() => void)[];

  constructor(
    private readonly host: HTMLElement,
    private readonly camera: Camera,
    private readonly scene: Scene,
    private sheet: Sheet,
  ) {
    scene.onChange = (change) => this.changed(change);

    this.taskChannel.port1.onmessage = () => this.work();
    this.stops = [camera.view.subscribe(() => this.moved()), onLabelFontLoaded(() => this.remeasureLabels())];
    void this.paintWashes();
  }

  setSheet(sheet: Sheet): void {
    const changed = sheet.key !== this.sheet.key;
    this.sheet = sheet;
    if (changed) void this.paintWashes();
  }

  /** While a pointer is down, painting takes shorter slices, so that input stays smooth. */
  setPointerDown(down: boolean): void {
    this.pointerDown = down;
    if (!down && !this.resting && this.rested.peek() !== this.camera.view.peek()) this.rest();
    this.schedule();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    clearTimeout(this.resting);
    this.taskChannel.port1.close();
    for (const layer of this.layers()) layer.discard();
    this.whole = this.sharp = this.nextWhole = this.nextSharp = undefined;
  }

  /** The most urgent first. */
  private layers(): BitmapLayer[] {
    return [this.sharp, this.nextSharp, this.whole, this.nextWhole].filter((layer) => layer !== undefined);
  }

  private async paintWashes(): Promise<void> {
    const { sheet } = this;
    const canvas = document.createElement("canvas");
    const context = sheet.paintWashes && canvas.getContext("2d", { willReadFrequently: true });
    if (context) {
      canvas.width = canvas.height = WASH_PIXELS;
      context.scale(WASH_PIXELS / widthOf(sheet.box), WASH_PIXELS / heightOf(sheet.box));
      context.translate(-sheet.box.left, -sheet.box.top);
      const painting = sheet.paintWashes?.(context);
      if (painting) await painting;
    }
    if (sheet.key !== this.sheet.key) return;
    this.washes = context ? canvas : undefined;
    this.damage();
  }

  private newLayer(view: View, margin: number): BitmapLayer {
    return new BitmapLayer(this.camera, view, margin, this.scene, (context, pixel) => {
      const { box } = this.sheet;
      if (this.washes) context.drawImage(this.washes, box.left, box.top, widthOf(box), heightOf(box));
      this.sheet.paintLines?.(context, pixel);
    });
  }

  private moved(): void {
    if (!this.camera.width) return;
    this.whole?.place(this.camera);
    this.sharp?.place(this.camera);
    clearTimeout(this.resting);
    this.done.value = false;
    if (this.whole) this.resting = setTimeout(() => this.rest(), REST_MS);
    else this.rest();
  }

  private rest(): void {
    this.resting = 0;
    // On a slow device a flight's frames can be further apart than `REST_MS`.
    if (this.pointerDown || !this.camera.width || (this.whole && this.camera.flying)) return;
    const { camera } = this;
    const view = camera.view.peek();
    const home = camera.fitting(this.sheet.box);
    this.rested.value = view;
    if (!this.whole) {
      this.whole = this.newLayer(home, 32);
      this.whole.showBackground();
      this.show(this.whole);
    } else if (!(this.nextWhole ?? this.whole).serves(camera, home)) {
      this.nextWhole?.discard();
      this.nextWhole = this.whole.serves(camera, home) ? undefined : this.newLayer(home, 32);
    }
    this.nextSharp?.discard();
    this.nextSharp = undefined;
    if ((this.nextWhole ?? this.whole).serves(camera, view)) {
      this.sharp?.discard();
      this.sharp = undefined;
    } else if (!this.sharp?.serves(camera, view)) this.nextSharp = this.newLayer(view, 96);
    this.schedule();
  }

  private show(layer: BitmapLayer): void {
    layer.place(this.camera);
    if (layer === this.whole) this.host.prepend(layer.element);
    else this.host.append(layer.element);
  }

  private changed({ added, removed }: SceneChange): void {
    const few = added.length <= FEW;
    for (const shape of added) {
      const topmost = shape.order >= this.highest;
      if (few) for (const layer of this.layers()) layer.add(shape, topmost);
      // What has not reached the server has no place in the order yet.
      if (topmost && shape.order < UNSENT) this.highest = shape.order;
    }
    const boxes = (few ? removed : [...removed, ...added]).map(({ box }) => box);
    if (boxes.length > FEW * 10) this.damage();
    else for (const box of boxes) this.damage(box);
    this.schedule();
  }

  /** A label's extent changes with its font. */
  private remeasureLabels(): void {
    const labels = [...this.scene.shapes.values()].filter(({ drawing }) => drawing.kind === "label");
    if (!labels.length) return;
    this.scene.change([], labels);
    this.damage(labels.map(({ id, box }) => union(box, this.scene.shapes.get(id)?.box ?? box)).reduce(union));
  }

  private damage(box?: Box): void {
    for (const layer of this.layers()) layer.damage(box ?? layer.box);
    this.schedule();
  }

  private schedule(): void {
    const pending = this.layers().some((layer) => layer.pending);
    this.done.value = !pending && !this.resting && this.rested.peek() === this.camera.view.peek();
    if (this.scheduled || !pending) return;
    this.scheduled = true;
    if (this.pointerDown || this.resting || document.hidden) requestAnimationFrame(() => this.work());
    else this.taskChannel.port2.postMessage(null);
  }

  private work(): void {
    this.scheduled = false;
    const busy = this.pointerDown || this.resting > 0;
    const deadline = performance.now() + (busy ? BUSY_SLICE_MS : SLICE_MS);
    // A new layer is of no use once the view has moved on.
    for (const layer of this.resting ? [this.sharp, this.whole] : this.layers()) layer?.work(deadline);
    if (this.nextWhole?.ready) {
      this.whole?.discard();
      [this.whole, this.nextWhole] = [this.nextWhole, undefined];
      this.show(this.whole);
    }
    if (this.nextSharp?.ready) {
      this.sharp?.discard();
      [this.sharp, this.nextSharp] = [this.nextSharp, undefined];
      this.show(this.sharp);
    }
    this.schedule();
  }
}
