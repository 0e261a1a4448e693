import { useEffect, useRef } from "preact/hooks";
import type { Drawing } from "../../protocol/types.gen";
import { boundsOfAll } from "../model/drawings";
import { centre, heightOf, widthOf } from "../model/geometry";
import { onLabelFontLoaded } from "../model/labels";
import { density, paintAll } from "../render/ink";

import "./map.css";

const WIDTH = 232;
const HEIGHT = 72;
const PADDING = 6;
/** CSS pixels to a map unit, at most: a lone dot must not fill the picture. */
const CLOSEST = 0.14;
/** With more, a picture this small is unreadable. */
const MOST_MARKS = 150;

/** A small picture of some marks. It is painted only while it is on screen. */
export function MarkThumb({ marks, label }: { marks: readonly Drawing[]; label: string }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const paint = () => sketch(canvas, marks.slice(0, MOST_MARKS));
    const watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && paint());
    // Waiting lets a run of strokes share one painting.
    const waiting = setTimeout(() => watcher.observe(canvas), 150);
    const stop = onLabelFontLoaded(paint);
    return () => {
      clearTimeout(waiting);
      watcher.disconnect();
      stop();
    };
  }, [marks.length, marks[0], marks[Math.min(marks.length, MOST_MARKS) - 1]]);
  return <canvas ref={ref} class="map-thumb lit" role="img" aria-label={label} />;
}

function sketch(canvas: HTMLCanvasElement, marks: readonly Drawing[]): void {
  canvas.width = WIDTH * density();
  canvas.height = HEIGHT * density();
  const box = boundsOfAll(marks);
  const context = canvas.getContext("2d");
  if (!box || !context) return;
  const fit = Math.min((WIDTH - 2 * PADDING) / widthOf(box), (HEIGHT - 2 * PADDING) / heightOf(box), CLOSEST);
  const scale = fit * density();
  const { x, y } = centre(box);
  context.setTransform(scale, 0, 0, scale, canvas.width / 2 - x * scale, canvas.height / 2 - y * scale);
  paintAll(context, marks, scale);
}
