import { expect, test } from "vitest";
import type { Entry } from "../../protocol/types.gen";
import { arrange, type Chapter } from "../story/order";
import { clipped, message, recap } from "./recap";

let seq = 0;
function entry(month: number, text: string, rest: Partial<Entry> = {}): Entry {
  const moment = { id: `m${month}`, chapter: `Month ${month}`, step: "" };
  return { id: `e${++seq}`, seq, kind: "narration", text, moment, ...rest };
}
const naming = { heading: (chapter: Chapter) => chapter.moment.chapter, teller: ({ seat }: Entry) => seat };
const pasted = (entries: Entry[]) => message(arrange(entries).chapters, naming, "Farm", "Next: Friday");

test("the recap has the players' words and titles, and no talk or housekeeping", () => {
  const first = entry(1, "Wren set out. The mill was empty.", {
    kind: "explore",
    story: "The mill was empty.",
  });
  const entries = [
    first,
    entry(1, "Wren threw Rock.", { kind: "reveal" }),
    entry(1, "Pizza is here", { kind: "talk" }),
    entry(1, "Bram sat down.", { kind: "table", aside: true }),
    entry(1, "The empty mill", { about: first.seq, summary: true }),
    entry(2, "Bram went home.", { kind: "conclusion" }),
    entry(2, "Bram drew.", { kind: "drawing" }),
  ];
  expect(pasted(entries)).toBe(
    "Farm\n\nMonth 1: The empty mill\n• The mill was empty.\n\nMonth 2\n• Bram went home.\n\nNext: Friday",
  );
});

test.each([1, 7, 50, 4000])("it stays under 2,000 characters with lines of %i emoji", (length) => {
  const text = pasted(
    Array.from({ length: 900 }, (_, at) => entry(Math.floor(at / 75), "🌾".repeat(length))),
  );
  expect(text.length).toBeLessThan(2000);
  expect(text.length).toBeGreaterThan(1700);
  expect(text).toContain("Month 11");
  expect(text).not.toMatch(/\p{Surrogate}/u);
});

test("someone who comes back is told only what they missed", () => {
  const entries = [entry(1, "Seen."), entry(1, "Missed.")];
  const limits = { characters: 300, longest: 100, chapters: 2, after: entries[0]?.seq };
  const [brief] = recap(arrange(entries).chapters, naming, limits);
  expect(brief?.lines.map(({ text }) => text)).toEqual(["Missed."]);
});

test("with little room, a chapter is told by its fullest passage, under its teller's name", () => {
  const entries = [entry(1, "She opened the granary at last.", { seat: "Wren" }), entry(1, "It rained.")];
  const [brief] = recap(arrange(entries).chapters, naming, { characters: 55, longest: 100, chapters: 1 });
  expect(brief?.lines.map(({ text }) => text)).toEqual(["Wren: She opened the granary at last."]);
});

test("a long line is cut after a sentence, or else a word", () => {
  expect(clipped("The well ran dry.\nWe dug another one.", 25)).toBe("The well ran dry.");
  expect(clipped("The well ran dry and we dug another", 25)).toBe("The well ran dry and we…");
});
