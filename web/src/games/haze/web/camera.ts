/** Panning and zooming. Only this player moves their view. */

import { type Signal, useSignal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BondView, FactView } from "../view.gen";

type Piece = FactView | BondView;
type Bounds = Record<"left" | "top" | "right" | "bottom", number>;

/** Where the first cards go. A small web's frame includes this area, unless the scale would fall below the next. */
const FIRST_CARDS: Bounds = { left: -360, top: -240, right: 480, bottom: 400 };
const ROOM_TO_SPARE = 0.7;
const NEAREST_FIT = 1.4;
const MARGIN = { across: 122, down: 80 };
/** Pixels along the top that the tabs and buttons cover. */
const COVERED = 52;
const TAG = [80, 26] as const;
const FARTHEST = 0.12;
/** Pixels for what stands out of a card's edge. */
const RIM = 12;

export interface Camera {
  frame: RefObject<HTMLDivElement | null>;
  transform: Signal<ZoomTransform>;
  /** Shows every card. If they would be too small to read it shows those around the focus, unless told `whole`. */
  fit(how?: { whole: boolean }): void;
  zoomBy(factor: number): void;
  /** Whether a card or a tag is wholly in sight, within the top `share` of the frame. */
  sees(piece: Piece, share?: number): boolean;
  /** Brings a point into the upper half of the frame, clear of the details. */
  goTo(at: [number, number]): void;
  /** Slides the web up just far enough to show a card above the pixels that are `covered` along the bottom. */
  lift(fact: FactView, covered: number): void;
  /** Slides it back, unless the view has been moved since. */
  lower(): void;
}

function around(facts: readonly FactView[], room?: Bounds): Bounds {
  const [xs, ys] = [facts.map(({ at }) => at[0]), facts.map(({ at }) => at[1])];
  return {
    left: Math.min(room?.left ?? Infinity, Math.min(...xs) - MARGIN.across),
    top: Math.min(room?.top ?? Infinity, Math.min(...ys) - MARGIN.down),
    right: Math.max(room?.right ?? -Infinity, Math.max(...xs) + MARGIN.across),
    bottom: Math.max(room?.bottom ?? -Infinity, Math.max(...ys) + MARGIN.down),
  };
}

/** The middle of a window of this length, as near to `wanted` as it can be while it stays between the ends. */
function centre(start: number, end: number, length: number, wanted = (start + end) / 2): number {
  if (end - start <= length) return (start + end) / 2;
  return Math.min(Math.max(wanted, start + length / 2), end - length / 2);
}

/** `least` is the smallest scale at which cards can be read. */
export function useCamera(facts: readonly FactView[], least: number, focus?: [number, number]): Camera {
  const frame = useRef<HTMLDivElement>(null);
  const transform = useSignal(zoomIdentity);
  const latest = useRef({ facts, least, focus });
  latest.current = { facts, least, focus };

  const [camera, behaviour] = useMemo(() => {
    let lifted = 0;
    const behaviour = zoom<HTMLDivElement, unknown>()
      .scaleExtent([FARTHEST, 2.5])
      .clickDistance(5)
      .filter((event: MouseEvent) => {
        const held = event.type === "mousedown" ? "[data-movable]" : '[data-movable][aria-expanded="true"]';
        return event.type === "wheel" || (!event.button && !(event.target as Element).closest(held));
      })
      .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
        transform.value = event.transform;
        lifted = 0;
      });
    const size = () => [frame.current?.clientWidth ?? 0, frame.current?.clientHeight ?? 0] as const;
    function put(x: number, y: number, [atX, atY]: [number, number], scale: number) {
      const next = zoomIdentity.translate(atX, atY).scale(scale).translate(-x, -y);
      if (frame.current) select(frame.current).call(behaviour.transform, next);
    }
    function liftTo(height: number) {
      const { x, y, k } = transform.peek();
      if (height !== lifted) put(0, 0, [x, y + lifted - height], k);
      lifted = height;
    }
    const camera: Camera = {
      frame,
      transform,
      fit(how) {
        const { facts, least, focus } = latest.current;
        const [width, height] = size();
        const scaleFor = ({ left, top, right, bottom }: Bounds) =>
          Math.min(width / (right - left), (height - COVERED) / (bottom - top), NEAREST_FIT);
        const roomy = around(facts, FIRST_CARDS);
        const bounds = scaleFor(roomy) >= ROOM_TO_SPARE || !facts.length ? roomy : around(facts);
        const { left, top, right, bottom } = bounds;
        const scale = Math.max(scaleFor(bounds), how?.whole ? FARTHEST : least);
        put(
          centre(left, right, width / scale, focus?.[0]),
          centre(top, bottom, (height - COVERED) / scale, focus?.[1]),
          [width / 2, (height + COVERED) / 2],
          scale,
        );
      },
      zoomBy: (factor) => frame.current && select(frame.current).call(behaviour.scaleBy, factor),
      sees(piece, share = 1) {
        const { k } = transform.value;
        const [[x, y], [width, height]] = [transform.value.apply(piece.at ?? [0, 0]), size()];
        const [across, down] = "card" in piece ? piece.card : TAG;
        // A card that is larger than the frame is in sight when its middle is.
        const [dx, dy] = [
          Math.min(across * k, width / 2) / 2,
          Math.min(down * k, (height - COVERED) / 2) / 2,
        ];
        return x > dx && x < width - dx && y > COVERED + dy && y < height * share - dy;
      },
      goTo([x, y]) {
        const [width, height] = size();
        put(x, y, [width / 2, COVERED + (height - COVERED) * 0.35], transform.value.k);
      },
      lift({ at, card }, covered) {
        const now = transform.peek();
        const [middle, half] = [now.applyY(at[1]), (card[1] * now.k) / 2 + RIM];
        const hidden = Math.min(middle + half - (size()[1] - covered), middle - half - COVERED);
        if (hidden > 0) liftTo(lifted + hidden);
      },
      lower: () => liftTo(0),
    };
    return [camera, behaviour] as const;
  }, [transform]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    select(element).call(behaviour).on("dblclick.zoom", null);
    camera.fit();
    // The height changes with what others do, as when a phone's dock grows; the width only when this player resizes.
    let width = element.clientWidth;
    const watcher = new ResizeObserver(() => {
      if (element.clientWidth !== width) camera.fit();
      width = element.clientWidth;
    });
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [camera, behaviour]);

  return camera;
}
