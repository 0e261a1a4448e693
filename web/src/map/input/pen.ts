/** One stroke of the pen or the wash brush, from touching down to being sent. */

import type { Drawing } from "../../protocol/types.gen";
import { between, distance } from "../model/geometry";
import { pack, type Sample, simplify } from "../model/strokes";
import type { Editor } from "./editor";
import type { Gesture } from "./pointers";
import { styleOf, toolSettings } from "./tools";

/** In CSS pixels at the zoom it was drawn at. */
const TOLERANCE = 0.75;
const CLOSES_WITHIN = 14;
const SMALLEST_FILL = 14;
/** Samples nearer together than this are steadied; those further apart are taken as they come. */
const STEADY_PIXELS = 6;
/** A longer stroke goes on as a new one, which bounds the work in a frame and keeps within the server's limit. */
const MOST_SAMPLES = 1500;
const LIVE_MS = 50;
/** Other players' pages drop a stroke that stops arriving, so a pen that is held still repeats its last point. */
const STILL_MS = 1500;

let strokes = 0;

export class PenStroke implements Gesture {
  private readonly style: ReturnType<typeof styleOf>;
  private readonly pixel: number;
  private id = ++strokes;
  private samples: Sample[];
  private tip: Sample;
  private sentSamples = 0;
  private sendTimer = 0;
  private repeatTimer = 0;

  constructor(
    private readonly editor: Editor,
    tool: "pen" | "wash",
    at: Sample,
  ) {
    this.style = styleOf(tool);
    this.pixel = 1 / editor.stage.camera.view.peek().scale;
    this.samples = [at];
    this.tip = at;
    this.refresh();
  }

  move(samples: Sample[]): void {
    for (const sample of samples) {
      const last = this.samples.at(-1) as Sample;
      const pixels = distance(last, sample) / this.pixel;
      this.tip = sample;
      const steadied = between(last, sample, Math.min(1, 0.4 + (0.6 * pixels) / STEADY_PIXELS));
      if (pixels >= 1) this.samples.push({ ...sample, ...steadied });
    }
    if (this.samples.length > MOST_SAMPLES) {
      this.end();
      [this.id, this.samples, this.sentSamples] = [++strokes, [this.tip], 0];
    }
    this.refresh();
  }

  end(): void {
    this.stop();
    this.editor.history.draw(this.drawing());
  }

  cancel(): void {
    this.stop();
    if (this.sentSamples) this.editor.session.sendLive({ kind: "ink", id: this.id });
  }

  private stop(): void {
    clearTimeout(this.sendTimer);
    clearTimeout(this.repeatTimer);
    this.sendTimer = 0;
    this.editor.liveStrokes.clear("own");
  }

  private refresh(): void {
    this.editor.liveStrokes.set("own", () => [this.drawing(TOLERANCE / 3)]);
    this.sendTimer ||= setTimeout(() => this.sendLive(), LIVE_MS);
  }

  private sendLive(): void {
    clearTimeout(this.sendTimer);
    this.sendTimer = 0;
    const unsent = this.samples.slice(Math.min(this.sentSamples, this.samples.length - 1));
    const fresh = simplify(unsent, this.pixel * TOLERANCE);
    this.sentSamples = this.samples.length;
    const at = fresh.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
    this.editor.session.sendLive({ kind: "ink", id: this.id, at, ...this.style });
    clearTimeout(this.repeatTimer);
    this.repeatTimer = setTimeout(() => this.sendLive(), STILL_MS);
  }

  private drawing(tolerance = TOLERANCE): Drawing {
    const dot = this.samples.length === 1;
    const samples = dot ? this.samples : simplify([...this.samples, this.tip], this.pixel * tolerance);
    const fills =
      toolSettings.peek().fill && this.style.colour && !this.style.brush && isClosed(samples, this.pixel);
    // A stylus with no sensor reports the same pressure throughout.
    const even = samples.every(({ pressure }) => pressure === samples[0]?.pressure);
    const { points, pressure } = pack(fills ? [...samples, samples[0] as Sample] : samples);
    return {
      kind: "stroke",
      points,
      ...(!even && !this.style.brush && { pressure }),
      ...this.style,
      ...(fills && { fill: true }),
    };
  }
}

/** Whether it comes back to its start and encloses some area, as a shape does and a scribble does not. */
function isClosed(samples: readonly Sample[], pixel: number): boolean {
  let area = 0;
  let length = 0;
  samples.forEach((b, at) => {
    const a = samples.at(at - 1) as Sample;
    area += (a.x * b.y - b.x * a.y) / 2;
    length += distance(a, b);
  });
  const gap = distance(samples[0] as Sample, samples.at(-1) as Sample);
  const wideEnough = Math.abs(area) > Math.max((SMALLEST_FILL * pixel) ** 2 / 2, length ** 2 / 120);
  return wideEnough && gap < Math.min(length / 8, Math.max(CLOSES_WITHIN * pixel, length / 16));
}
