/** What is pinned to a place on the map but keeps its size on screen. */

import { Pencil } from "lucide-preact";
import { SEAT_COLOURS } from "../../ui/colours";
import type { Desk } from "../input/editor";
import { boundsOfAll } from "../model/drawings";
import { clamp, heightOf, widthOf } from "../model/geometry";

/** The others' names, where they draw or point. One that is out of view waits at the nearest edge. */
export function Tags({ desk: { company, session, stage } }: { desk: Desk }) {
  const { camera } = stage;
  return company.tags.value.map((tag) => {
    const seat = session.seat(tag.seat);
    if (!seat) return null;
    const { fill, text } = SEAT_COLOURS[seat.colour];
    const at = camera.toFrame(tag, camera.view.value);
    const x = clamp(at.x, 28, camera.width - 28);
    const y = clamp(at.y, 12, camera.height - 40);
    return (
      <div
        key={`${tag.seat} ${tag.pointing}`}
        class={tag.pointing ? "map-tag pointing" : "map-tag"}
        style={{ translate: `${x}px ${y}px`, "--seat": fill, "--on-seat": text }}
        aria-hidden="true"
      >
        {!tag.pointing && <Pencil size={18} fill={fill} />}
        <bdi>{seat.name}</bdi>
      </div>
    );
  });
}

/** The dashed box around the selection, or the one being dragged out. */
export function Outline({ desk }: { desk: Desk }) {
  const { camera } = desk.stage;
  const picked = desk.selection.value.length > 0 && !desk.carrying.value;
  if (picked) void desk.ledger.version.value;
  const box = desk.band.value ?? (picked ? boundsOfAll(desk.selected()) : undefined);
  if (!box) return null;
  const view = camera.view.value;
  const { x, y } = camera.toFrame({ x: box.left, y: box.top }, view);
  const size = { width: `${widthOf(box) * view.scale}px`, height: `${heightOf(box) * view.scale}px` };
  return <div class="map-outline" style={{ translate: `${x}px ${y}px`, ...size }} />;
}
