/** Which part of the map this player sees. Nothing that another player does reaches it. */

import { signal } from "@preact/signals";
import { reducedMotion } from "../../ui/media";
import { around, between, centre, clamp, heightOf, type Point, widthOf } from "../model/geometry";
import type { Box } from "../model/sheet";

/** The map point in the middle of the frame, and CSS pixels to a map unit. */
export interface View extends Point {
  scale: number;
}

/** Closer than this, whole map units would show as steps in a line. */
const CLOSEST = 1;
const FLIGHT_MS = 320;

export class Camera {
  readonly view = signal<View>({ x: 0, y: 0, scale: 0.05 });
  /** The box that the view fits, until the player moves it. It is fitted again when the frame changes size. */
  readonly framed = signal<Box | null>(null);
  /** Where the frame is in the window. */
  corner: Point = { x: 0, y: 0 };
  width = 0;
  height = 0;
  /** Pixels at the right edge that a toolbar covers. */
  covered = 0;
  private flight = 0;

  /** `limits` gives the box that the middle of the view stays in. */
  constructor(private readonly limits: () => Box) {}

  /** Fits the `framed` box again, unless a pointer is down (`held`). Otherwise the paper stays put on screen. */
  resize(frame: DOMRect, held: boolean): void {
    const middle = this.toMap({
      x: frame.x - this.corner.x + frame.width / 2,
      y: frame.y - this.corner.y + frame.height / 2,
    });
    [this.corner, this.width, this.height] = [frame, frame.width, frame.height];
    const framed = this.framed.peek();
    if (framed && !held) this.show(framed);
    else this.view.value = { ...middle, scale: this.view.peek().scale };
  }

  toMap(pixel: Point, { x, y, scale } = this.view.peek()): Point {
    return { x: x + (pixel.x - this.width / 2) / scale, y: y + (pixel.y - this.height / 2) / scale };
  }

  toFrame(point: Point, { x, y, scale } = this.view.peek()): Point {
    return { x: (point.x - x) * scale + this.width / 2, y: (point.y - y) * scale + this.height / 2 };
  }

  boxInFrame(box: Box): Box {
    const { scale } = this.view.peek();
    return around(this.toFrame(centre(box)), (widthOf(box) * scale) / 2, (heightOf(box) * scale) / 2);
  }

  visible(view = this.view.peek()): Box {
    return around(view, this.width / 2 / view.scale, this.height / 2 / view.scale);
  }

  fitting(box: Box): View {
    const across = Math.max(1, this.width - this.covered) / widthOf(box);
    const scale = Math.min(across, Math.max(1, this.height) / heightOf(box), CLOSEST);
    const { x, y } = centre(box);
    return { x: x + this.covered / 2 / scale, y, scale };
  }

  /** Whether the view is fitted to this box. */
  frames(box: Box | undefined): boolean {
    return JSON.stringify(this.framed.value) === JSON.stringify(box);
  }

  show(box: Box): void {
    this.stop();
    this.framed.value = box;
    this.view.value = this.fitting(box);
  }

  flyTo(box: Box): void {
    this.framed.value = box;
    this.fly(this.fitting(box));
  }

  /** Moves, and zooms out, as little as brings a box into `room`: a part of the frame, in pixels. */
  reveal(box: Box, room: Box): void {
    const now = this.view.peek().scale;
    const scale = Math.min(now, widthOf(room) / widthOf(box), heightOf(room) / heightOf(box));
    const middle = centre(box);
    const at = this.toFrame(middle);
    const [across, down] = [(widthOf(box) * scale) / 2, (heightOf(box) * scale) / 2];
    const x = clamp(at.x, room.left + across, room.right - across) - this.width / 2;
    const y = clamp(at.y, room.top + down, room.bottom - down) - this.height / 2;
    this.framed.value = null;
    this.fly({ x: middle.x - x / scale, y: middle.y - y / scale, scale });
  }

  private fly(to: View): void {
    this.stop();
    if (reducedMotion.peek() || !this.width) {
      this.view.value = to;
      return;
    }
    const [from, start] = [this.view.peek(), performance.now()];
    const step = () => {
      const share = 1 - (1 - Math.min(1, (performance.now() - start) / FLIGHT_MS)) ** 3;
      const scale = 1 / (1 / from.scale + (1 / to.scale - 1 / from.scale) * share);
      this.view.value = share < 1 ? { ...between(from, to, share), scale } : to;
      this.flight = share < 1 ? requestAnimationFrame(step) : 0;
    };
    step();
  }

  /** Moves what is under one pixel of the frame to another, zooming about it. */
  drag(from: Point, to: Point, zoom = 1): void {
    this.stop();
    const limits = this.limits();
    const held = this.toMap(from);
    const now = this.view.peek().scale;
    const scale = clamp(now * zoom, Math.min(now, this.fitting(limits).scale * 0.7), CLOSEST);
    this.framed.value = null;
    this.view.value = {
      x: clamp(held.x - (to.x - this.width / 2) / scale, limits.left, limits.right),
      y: clamp(held.y - (to.y - this.height / 2) / scale, limits.top, limits.bottom),
      scale,
    };
  }

  zoom(by: number): void {
    const middle = { x: this.width / 2, y: this.height / 2 };
    this.drag(middle, middle, by);
  }

  get flying(): boolean {
    return this.flight !== 0;
  }

  stop(): void {
    cancelAnimationFrame(this.flight);
    this.flight = 0;
  }
}
