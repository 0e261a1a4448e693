import { expect, test } from "vitest";
import type { Mark } from "../../protocol/types.gen";
import { MarkFeed } from "../../sync/marks";
import { around, centre, heightOf } from "./geometry";
import { matching, rowsOf } from "./listing";
import { pictureIn, placeCaption } from "./notes";
import { BLANK_SHEET, type Box } from "./sheet";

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
    rowsOf(feed, BLANK_SHEET, notes, (_, seq = 9) => (seq < 3 ? "Juno" : "Mara")),
    query,
  ).map(({ what }) => what);
}

test("a mark and a caption are listed under whoever had the seat when they were made", () => {
  expect(find("juno")).toEqual([expect.stringContaining("hayloft"), expect.stringContaining("tree")]);
});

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

type Taken = (box: Box) => boolean;
const [nowhere, everywhere] = [() => false, () => true];
const below: Taken = ({ bottom }) => bottom > 300;

test.each<[string, Taken, Taken, [string, number] | undefined]>([
  ["under its picture", nowhere, nowhere, ["whole", 1]],
  ["above it, to keep off another picture", nowhere, below, ["whole", -1]],
  ["over another picture rather than over words", below, everywhere, ["whole", -1]],
  ["cut short where one line fits", (box) => heightOf(box) > 150, nowhere, ["cut", 1]],
  ["nowhere, if words are all round", everywhere, nowhere, undefined],
])("a caption goes %s", (_, words, pictures, expected) => {
  const text = "the long table by the stove";
  const placed = placeCaption(text, 100, around({ x: 0, y: 0 }, 300), { words, pictures }, true);
  expect(placed && [placed.text === text ? "whole" : "cut", Math.sign(centre(placed.box).y)]).toEqual(
    expected,
  );
});

test("a caption that may not cover other pictures is left out where they are all round", () => {
  const isTaken = { words: nowhere, pictures: everywhere };
  expect(placeCaption("the stove", 100, around({ x: 0, y: 0 }, 300), isTaken, false)).toBeUndefined();
});
