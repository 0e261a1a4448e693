import { expect, test } from "vitest";
import type { Mark } from "../../protocol/types.gen";
import { MarkFeed } from "../../sync/marks";
import { around, centre } from "./geometry";
import { matching, rowsOf } from "./listing";
import { pictureIn, placeCaption } from "./notes";
import { BLANK_SHEET } from "./sheet";

const mark = (seq: number, moment: string, more: Partial<Mark>): Mark => ({
  kind: "stamp",
  stamp: "tree",
  x: 0,
  y: 0,
  id: `m${seq}`,
  seq,
  seat: "s1",
  moment,
  ...more,
});
const caption = (seq: number, moment: string, text: string) => ({
  entry: `e${seq}`,
  seq,
  seat: "s1",
  moment,
  text,
});

function find(query: string): string[] {
  const feed = new MarkFeed();
  feed.apply([mark(1, "room", {}), mark(3, "work", { kind: "label", text: "the forge" })]);
  const notes = {
    captions: [caption(2, "room", "Zoë’s hayloft"), caption(3, "work", "the forge")],
    places: [{ id: "find", seat: "s1", text: "הבאר 2", when: "Month 1", x: 4000, y: 0 }],
  };
  return matching(
    rowsOf(feed, BLANK_SHEET, notes, () => "Mara"),
    query,
  ).map(({ what }) => what);
}

test("a search finds captions and named places, whatever the accents and the order of words", () => {
  expect(find("HAYLOFT zoe's")).toEqual(["“Zoë’s hayloft”, in the middle"]);
  expect(find("“הבאר")).toEqual(["“\u2068הבאר 2\u2069”, in the east"]);
});

test("a caption that was pinned as a label is listed once", () => {
  expect(find("forge")).toHaveLength(1);
});

test("a caption belongs to the largest picture, and not to a doodle far from it", () => {
  const marks = [mark(1, "room", { x: 4000, width: 100 }), mark(2, "room", { width: 600 })];
  expect(pictureIn(marks)).toEqual(around({ x: 0, y: 0 }, 300));
});

test("a caption goes under its picture, above it if that is taken, and nowhere if all is", () => {
  const picture = around({ x: 0, y: 0 }, 300);
  const heights = [() => true, ({ top }: { top: number }) => top < 0, () => false].map((isFree) => {
    const box = placeCaption("barn", 100, picture, isFree);
    return box && centre(box).y;
  });
  expect(heights).toEqual([336, -336, undefined]);
});
