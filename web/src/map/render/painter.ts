/**
 * Keeps two plates up to date: one of the whole map, and over it a sharp one of what is in view.
 * A frame of a gesture only moves them. Painting is done in slices between frames.
 */

import { signal } from "@preact/signals";
import type { Camera, View } from "../model/camera";
import { heightOf, union, widthOf } from "../model/geometry";
import { onHandwritingLoaded } from "../model/labels";
import { type Scene, type SceneChange, UNSENT } from "../model/scene";
import type { Box, Sheet } from "../model/sheet";
import { Plate } from "./bitmapLayer";

const WASH_PIXELS = Math.min(1280, 2 * Math.min(screen.width, screen.height)) || 1280;
/** The view counts as at rest once it has been still this long. */
const REST_MS = 120;
const SLICE_MS = 10;
const SLICE_UNDER_HAND_MS = 2;
/** More new shapes than this at once are painted in slices. */
const FEW = 40;

export class Painter {
  /** The view as it last came to rest. */
  readonly rested = signal<View | null>(null);
  /** Whether everything in view has been painted. */
  readonly done = signal(false);
  private whole: Plate | undefined;
  private sharp: Plate | undefined;
  /** Those being painted to take the place of the two. */
  private nextWhole: Plate | undefined;
  private nextSharp: Plate | undefined;
  private washes: HTMLCanvasElement | undefined;
  handDown = false;
  private resting = 0;
  private scheduled = false;
  private highest = 0;
  private readonly turns = new MessageChannel();
  private readonly stops: (() => void)[];

  constructor(
    private readonly host: HTMLElement,
    private readonly camera: Camera,
    private readonly scene: Scene,
    private sheet: Sheet,
  ) {
    scene.onChange = (change) => this.changed(change);

    this.turns.port1.onmessage = () => this.work();
    this.stops = [camera.view.subscribe(() => this.moved()), onHandwritingLoaded(() => this.relabel())];
    void this.wash();
  }

  setSheet(sheet: Sheet): void {
    const changed = sheet.key !== this.sheet.key;
    this.sheet = sheet;
    if (changed) void this.wash();
  }

  /** While a hand is on the map, painting gives way to it. */
  setHandDown(down: boolean): void {
    this.handDown = down;
    if (!down && !this.resting && this.rested.peek() !== this.camera.view.peek()) this.rest();
    this.schedule();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    clearTimeout(this.resting);
    this.turns.port1.close();
    for (const plate of this.plates()) plate.discard();
    this.whole = this.sharp = this.nextWhole = this.nextSharp = undefined;
  }

  /** The most urgent first. */
  private plates(): Plate[] {
    return [this.sharp, this.nextSharp, this.whole, this.nextWhole].filter((plate) => plate !== undefined);
  }

  private async wash(): Promise<void> {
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

  private plate(view: View, margin: number): Plate {
    return new Plate(this.camera, view, margin, this.scene, (context, pixel) => {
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
    if (this.handDown || !this.camera.width || (this.whole && this.camera.flying)) return;
    const { camera } = this;
    const view = camera.view.peek();
    const home = camera.fitting(this.sheet.box);
    this.rested.value = view;
    if (!this.whole) {
      this.whole = this.plate(home, 32);
      this.whole.prime();
      this.show(this.whole);
    } else if (!(this.nextWhole ?? this.whole).serves(camera, home)) {
      this.nextWhole?.discard();
      this.nextWhole = this.whole.serves(camera, home) ? undefined : this.plate(home, 32);
    }
    this.nextSharp?.discard();
    this.nextSharp = undefined;
    if ((this.nextWhole ?? this.whole).serves(camera, view)) {
      this.sharp?.discard();
      this.sharp = undefined;
    } else if (!this.sharp?.serves(camera, view)) this.nextSharp = this.plate(view, 96);
    this.schedule();
  }

  private show(plate: Plate): void {
    plate.place(this.camera);
    if (plate === this.whole) this.host.prepend(plate.element);
    else this.host.append(plate.element);
  }

  private changed({ added, removed }: SceneChange): void {
    const few = added.length <= FEW;
    for (const shape of added) {
      const topmost = shape.order >= this.highest;
      if (few) for (const plate of this.plates()) plate.add(shape, topmost);
      // What has not reached the server has no place in the order yet.
      if (topmost && shape.order < UNSENT) this.highest = shape.order;
    }
    const boxes = (few ? removed : [...removed, ...added]).map(({ box }) => box);
    if (boxes.length > FEW * 10) this.damage();
    else for (const box of boxes) this.damage(box);
    this.schedule();
  }

  /** A label's extent changes with its font. */
  private relabel(): void {
    const labels = [...this.scene.shapes.values()].filter(({ drawing }) => drawing.kind === "label");
    if (!labels.length) return;
    this.scene.change([], labels);
    this.damage(labels.map(({ id, box }) => union(box, this.scene.shapes.get(id)?.box ?? box)).reduce(union));
  }

  private damage(box?: Box): void {
    for (const plate of this.plates()) plate.damage(box ?? plate.box);
    this.schedule();
  }

  private schedule(): void {
    const pending = this.plates().some((plate) => plate.pending);
    this.done.value = !pending && !this.resting && this.rested.peek() === this.camera.view.peek();
    if (this.scheduled || !pending) return;
    this.scheduled = true;
    if (this.handDown || this.resting || document.hidden) requestAnimationFrame(() => this.work());
    else this.turns.port2.postMessage(null);
  }

  private work(): void {
    this.scheduled = false;
    const busy = this.handDown || this.resting > 0;
    const deadline = performance.now() + (busy ? SLICE_UNDER_HAND_MS : SLICE_MS);
    // A new plate is of no use once the view has moved on.
    for (const plate of this.resting ? [this.sharp, this.whole] : this.plates()) plate?.work(deadline);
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
