import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../language/translate";
import { ARROWS, shortcutOf } from "../input/keys";
import { Pointers, type ToolHandler } from "../input/pointers";
import type { Overlay } from "../model/sheet";
import type { Stage } from "../render/stage";
import "./map.css";

interface Props {
  stage: Stage;
  label: string;
  overlay?: Overlay;
  handler?: ToolHandler;
  /** Picks the cursor. */
  tool?: string;
  /** Gets each key first, and returns true if it handled it. */
  onKey?: (event: KeyboardEvent) => boolean;
  children?: ComponentChildren;
}

export const ZOOM_STEP = 1.5;
const PAN_PIXELS = 24;

/** The paper itself, which pans and zooms. */
export function Surface({ stage, label, overlay, handler, tool, onKey, children }: Props) {
  const { camera, painter, sheet } = stage;
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(handler);
  latest.current = handler;
  const pointers = useMemo(() => new Pointers(stage, () => latest.current), [stage]);
  const [byKeys, setByKeys] = useState(false);

  useLayoutEffect(() => painter.setSheet(sheet), [sheet]);
  useLayoutEffect(() => {
    const frame = ref.current as HTMLDivElement;
    frame.prepend(stage.host);
    const watcher = new ResizeObserver(() => {
      const box = frame.getBoundingClientRect();
      if (box.width && box.height) camera.resize(box, painter.pointerDown);
    });
    watcher.observe(frame);
    const stops = [
      pointers.listen(frame),
      painter.done.subscribe((done) => frame.toggleAttribute("data-painted", done)),
      () => watcher.disconnect(),
      () => painter.dispose(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [stage]);

  const keyDown = (event: KeyboardEvent) => {
    if (event.target !== ref.current) return;
    const arrow = ARROWS[event.key];
    if (arrow || event.key === "Enter") setByKeys(true);
    if (onKey?.(event)) event.preventDefault();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const view = [sheet, ...(sheet.views ?? [])][Number.parseInt(shortcutOf(event), 10)];
    if (arrow) camera.drag({ x: arrow[0] * PAN_PIXELS, y: arrow[1] * PAN_PIXELS }, { x: 0, y: 0 });
    else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM_STEP);
    else if (event.key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (event.key === " ") pointers.panning = true;
    else if (view) camera.flyTo(view.box);
    else return;
    event.preventDefault();
  };
  const release = () => {
    pointers.panning = false;
  };

  return (
    <div
      ref={ref}
      class={byKeys ? "map-surface by-keys" : "map-surface"}
      data-tool={tool}
      role="application"
      aria-label={label}
      aria-description={t("Arrow keys move the map, plus and minus zoom, and 0 shows all of it.")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus so as to have its own keys.
      tabIndex={0}
      onKeyDown={keyDown}
      onKeyUp={(event) => {
        if (event.key === " ") release();
        if (event.key === "Tab") setByKeys(true);
      }}
      onBlur={release}
      onPointerDown={() => setByKeys(false)}
    >
      {overlay && <OverlayLayer stage={stage} overlay={overlay} />}
      {children}
    </div>
  );
}

/** The game's own drawing. It is laid out for the view at rest, and follows a gesture by a transform. */
function OverlayLayer({ stage: { camera, painter, scene }, overlay }: { stage: Stage; overlay: Overlay }) {
  const ref = useRef<HTMLDivElement>(null);
  const rested = painter.rested.value;
  const follow = () => {
    if (!rested || !ref.current) return;
    const { x, y } = camera.toFrame(rested);
    ref.current.style.transform = `translate(${x}px, ${y}px) scale(${camera.view.peek().scale / rested.scale})`;
  };
  useLayoutEffect(follow);
  useEffect(() => camera.view.subscribe(follow), [rested]);
  if (!rested) return null;
  return (
    <div ref={ref} class="map-over">
      <svg role="none">
        <g transform={`scale(${rested.scale}) translate(${-rested.x} ${-rested.y})`}>
          {overlay(1 / rested.scale, (x, y, reach) => scene.inked({ x, y }, reach))}
        </g>
      </svg>
    </div>
  );
}
