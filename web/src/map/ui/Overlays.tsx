/** What follows a place on the map but keeps its size on screen. */

import { Pencil } from "lucide-preact";
import { SEAT_COLOURS } from "../../ui/colours";
import type { Editor } from "../input/editor";
import { boundsOfAll } from "../model/drawings";
import { clamp, heightOf, widthOf } from "../model/geometry";

/** The others' names, where they draw or point. One that is out of view waits at the nearest edge. */
export function RemoteCursors({ editor: { remoteInk, session, stage } }: { editor: Editor }) {
  const { camera } = stage;
  return remoteInk.cursors.value.map((cursor) => {
    const seat = session.seat(cursor.seat);
    if (!seat) return null;
    const { fill, text } = SEAT_COLOURS[seat.colour];
    const at = camera.toFrame(cursor, camera.view.value);
    const x = clamp(at.x, 28, camera.width - 28);
    const y = clamp(at.y, 12, camera.height - 40);
    return (
      <div
        key={`${cursor.seat} ${cursor.pointing}`}
        class={cursor.pointing ? "map-tag pointing" : "map-tag"}
        style={{ translate: `${x}px ${y}px`, "--seat": fill, "--on-seat": text }}
        aria-hidden="true"
      >
        {!cursor.pointing && <Pencil size={18} fill={fill} />}
        <bdi>{seat.name}</bdi>
      </div>
    );
  });
}

/** The dashed box around the selection, or the one being dragged out. */
export function SelectionOutline({ editor }: { editor: Editor }) {
  const { camera } = editor.stage;
  const picked = editor.selection.value.length > 0 && !editor.dragging.value;
  if (picked) void editor.marks.version.value;
  const box = editor.selectionBox.value ?? (picked ? boundsOfAll(editor.selected()) : undefined);
  if (!box) return null;
  const view = camera.view.value;
  const { x, y } = camera.toFrame({ x: box.left, y: box.top }, view);
  const size = { width: `${widthOf(box) * view.scale}px`, height: `${heightOf(box) * view.scale}px` };
  return <div class="map-outline" style={{ translate: `${x}px ${y}px`, ...size }} />;
}
