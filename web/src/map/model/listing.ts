/** The map in words. */

import { t } from "../../language/translate";
import type { Mark } from "../../protocol/types.gen";
import type { MarkFeed } from "../../sync/marks";
import { placeName, placeOf, summary } from "./descriptions";
import { boundsOfAll } from "./drawings";
import { around, centre } from "./geometry";
import { marksOf } from "./moments";
import { type Caption, isWrittenBy, type Notes, pictureIn } from "./notes";
import type { Box, Sheet } from "./sheet";

export interface Row {
  id: string;
  seat: string;
  /** When it was made, which tells who had the seat. */
  seq?: number;
  /** What it is and where. */
  what: string;
  /** Who made it and when. */
  by: string;
  marks: readonly Mark[];
  box: Box;
}

/**
 * The named places, the captions and then the marks, each newest first. Each label and stamp has a row,
 * and the strokes that a player drew in one place during one step share one.
 */
export function rowsOf(
  feed: MarkFeed,
  sheet: Sheet,
  notes: Notes,
  nameOf: (seat: string, seq?: number) => string,
): Row[] {
  const by = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" · ");
  const during = ({ seat, seq, moment }: Mark | Caption) =>
    by(nameOf(seat, seq), feed.moments.get(moment)?.chapter, feed.moments.get(moment)?.step);
  const quoted = (text: string, box: Box) =>
    `${t("“{text}”", { text })}, ${placeName(sheet, centre(box).x, centre(box).y)}`;

  const groups = new Map<string, [Mark, ...Mark[]]>();
  for (const mark of feed.all.values()) {
    const key = mark.kind === "stroke" ? `${mark.seat} ${mark.moment} ${placeOf(sheet, mark)}` : mark.id;
    if (!groups.get(key)?.push(mark)) groups.set(key, [mark]);
  }
  const drawn = [...groups.values()].map((marks) => {
    const [first] = marks;
    const { id, seat, seq } = first;
    const what = `${summary(marks)}, ${placeOf(sheet, first)}`;
    return { id, seat, seq, what, by: during(first), marks, box: boundsOfAll(marks) ?? sheet.box };
  });
  const captioned = notes.captions.flatMap((caption) => {
    const { entry: id, seat, seq, moment, text } = caption;
    const marks = marksOf(feed, moment).filter((mark) => mark.seat === seat);
    const box = pictureIn(marks);
    if (!box || marks.some((mark) => isWrittenBy(caption, mark))) return [];
    return { id, seat, seq, what: quoted(text, box), by: during(caption), marks, box };
  });
  const named = notes.places.map((place) => {
    const { id, seat, text, when } = place;
    const box = around(place, 0);
    return { id, seat, what: quoted(text, box), by: by(nameOf(seat), when), marks: [], box };
  });
  return [...drawn, ...captioned, ...named].reverse();
}

/** Without case, accents, curly apostrophes or invisible characters. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{Mn}\p{Cf}]/gu, "")
    .replaceAll("’", "'")
    .toLowerCase();
}

/** The rows that hold every word of the query. */
export function matching(rows: readonly Row[], query: string): Row[] {
  const words = plain(query).split(/\s+/);
  return rows.filter(({ what, by }) => {
    const text = plain(`${what} ${by}`);
    return words.every((word) => text.includes(word));
  });
}
