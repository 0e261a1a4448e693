import { expect, test } from "vitest";
import { excerpt, matches, rangesOf, wordsOf } from "./matching";

const marked = (text: string, query: string) =>
  rangesOf(text, wordsOf(query)).map((range) => text.slice(...range));

test.each([
  ["At Zoë’s CAFÉ", "zoe's cafe", ["Zoë’s CAFÉ"]],
  ["The ewe is the Duchess", "the duchess", ["the Duchess"]],
  ["cafe\u0301 noir", "CAFÉ", ["cafe\u0301"]],
  ["a plain cafe", "café", ["cafe"]],
  ["Die Straße", "STRASSE", ["Straße"]],
  ["DIE STRASSE, STRAẞE", "straße", ["STRASSE", "STRAẞE"]],
  ["Maß", "mas", ["Maß"]],
  ["Ο ΟΔΥΣΣΕΥΣ", "οδυσσεύς", ["ΟΔΥΣΣΕΥΣ"]],
  ["ἐν ἀρχῇ", "αρχη", ["ἀρχῇ"]],
  ["Ёлка и за\u0301мок", "елка ЗАМОК", ["Ёлка", "за\u0301мок"]],
  ["قال مُحَمَّدٌ", "محمد", ["مُحَمَّدٌ"]],
  ["أحمـــد", "احمد", ["أحمـــد"]],
  ["שָׁלוֹם לך", "שלום", ["שָׁלוֹם"]],
  ["İSTANBUL, ılık", "istanbul ILIK", ["İSTANBUL", "ılık"]],
  ["Łódź, Ærø, Việt", "lodz aero viet", ["Łódź", "Ærø", "Việt"]],
  ["👩🏽‍🌾 the ﬁre in 畑", "fire 畑", ["ﬁre", "畑"]],
  ["\u2068נועה\u2069’s land", "נועה's", ["נועה\u2069’s"]],
  ["banana (a.*)", "ana nan .*", ["anan", ".*"]],
])("%s is found by %s", (text, query, found) => {
  expect(matches(text, wordsOf(query))).toBe(true);
  expect(marked(text, query)).toEqual(found);
});

test.each([
  ["the red barn", "red door"],
  ["किताब", "कुताब"],
  ["かき", "がき"],
])("%s is not found by %s", (text, query) => {
  expect(matches(text, wordsOf(query))).toBe(false);
});

test("an excerpt keeps the match and whole words around it", () => {
  const text = `${"before ".repeat(40)}the Brücke ${"after ".repeat(60)}`;
  expect(excerpt(text, ["brucke"])).toMatch(/^…(before )+the Brücke( after)+…$/);
});
