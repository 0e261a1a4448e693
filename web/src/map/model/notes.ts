/** Words that a game has for things on the map, and where the captions among them are written. */

import type { Mark } from "../../protocol/types.gen";
import { boundsOf } from "./drawings";
import { around, centre, grown, heightOf, overlap, type Point, union, widthOf } from "./geometry";
import { labelExtent, linesOf } from "./labels";
import { nameOf } from "./optimisticMarks";
import type { Box } from "./sheet";

/** A player's words for what they drew during one moment. */
export interface Caption {
  /** The id and the seq of the journal's entry that holds them. */
  entry: string;
  seq: number;
  seat: string;
  moment: string;
  text: string;
  /** Given to the player who may reword it. */
  edit?: () => void;
}

/** A place that the game's overlay names, for the map's list. */
export interface NamedPlace extends Point {
  id: string;
  seat: string;
  text: string;
  when: string;
}

export interface Notes {
  captions: readonly Caption[];
  places: readonly NamedPlace[];
}

export const NO_NOTES: Notes = { captions: [], places: [] };

/** Marks further apart than this, in map units, are not parts of one picture. */
const PICTURE_GAP = 300;

/** Whether this mark is the caption itself: the label that its move pinned, or one with the same words. */
export function isWrittenBy({ seq, text }: Caption, mark: Mark): boolean {
  return mark.kind === "label" && (nameOf(mark) === `m${seq}` || mark.text === text);
}

/** The box round the largest of these marks and those near it, leaving out a doodle elsewhere. */
export function pictureIn(marks: readonly Mark[]): Box | undefined {
  const span = (box: Box) => widthOf(box) + heightOf(box);
  const boxes = marks.map(boundsOf).sort((a, b) => span(b) - span(a));
  return boxes.reduce<Box | undefined>(
    (picture, box) =>
      !picture ? box : overlap(grown(picture, PICTURE_GAP), box) ? union(picture, box) : picture,
    undefined,
  );
}

/**
 * Finds room for a caption on a side of its picture, cutting it short if it must. It keeps off other `words`,
 * and off other `pictures` unless it must and `mayCover` them. With no room left, it is not shown.
 */
export function placeCaption(
  whole: string,
  size: number,
  picture: Box,
  isTaken: Record<"words" | "pictures", (box: Box) => boolean>,
  mayCover: boolean,
): { text: string; box: Box } | undefined {
  const [firstLine, ...more] = linesOf(whole);
  const { x, y } = centre(picture);
  const sides = (more.length ? [whole, `${firstLine}…`] : [whole]).flatMap((text) => {
    const [across, down] = labelExtent(text, size);
    return [
      { x, y: picture.bottom + down * 0.7 },
      { x, y: picture.top - down * 0.7 },
      { x: picture.right + across, y },
      { x: picture.left - across, y },
    ].map((middle) => ({ text, box: around(middle, across, down) }));
  });
  const free = sides.filter(({ box }) => !isTaken.words(box));
  return free.find(({ box }) => !isTaken.pictures(box)) ?? (mayCover ? free[0] : undefined);
}
