/** Keeps a mark's card off the mark. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../input/editor";
import { grown, heightOf, overlap, widthOf } from "../model/geometry";
import type { Box } from "../model/sheet";

/** The least gap between the card and the mark, in CSS pixels. */
const GAP = 8;

/**
 * Whether the card should stand at the foot of the paper and not at its head. If it would cover the mark at both,
 * the view moves, but only as the mark is picked or dropped, or the frame changes size: after that the view is the player's.
 */
export function useCardPlace(
  editor: Editor,
  card: RefObject<HTMLElement | null>,
  mark: Box | undefined,
  expanded: boolean,
): boolean {
  const { camera, painter } = editor.stage;
  const [low, setLow] = useState(false);
  const mayMove = useRef(false);
  const changes = [editor.selection.value, editor.dragging.value, expanded, camera.width, camera.height];
  const rested = mark && painter.rested.value;

  useLayoutEffect(() => {
    mayMove.current = true;
  }, changes);

  useLayoutEffect(() => {
    if (!mark || !card.current || camera.flying) return;
    const { offsetLeft: margin, offsetWidth, offsetHeight, parentElement } = card.current;
    const foot = parentElement?.querySelector<HTMLElement>(".map-foot")?.offsetTop ?? camera.height;
    const [right, bottom] = [camera.width - camera.covered, foot - margin];
    const atHead = { left: 0, top: 0, right: margin + offsetWidth, bottom: margin + offsetHeight };
    const atFoot = { ...atHead, top: bottom - offsetHeight, bottom };
    const shown = grown(camera.boxInFrame(mark), GAP / 2);
    const covers = overlap(shown, atHead);
    const coversAtBoth = covers && overlap(shown, atFoot);
    setLow(covers && !coversAtBoth);
    if (coversAtBoth && mayMove.current) {
      const below = { left: 0, top: atHead.bottom, right, bottom };
      const beside = { left: atHead.right, top: 0, right, bottom };
      const fit = (room: Box) => Math.min(widthOf(room) / widthOf(mark), heightOf(room) / heightOf(mark));
      const room = grown(fit(beside) > fit(below) ? beside : below, -GAP);
      if (fit(room) > 0) camera.reveal(mark, room);
    }
    mayMove.current = false;
  }, [...changes, rested, mark?.left, mark?.top]);
  return low;
}
