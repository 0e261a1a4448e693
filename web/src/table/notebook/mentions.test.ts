import { expect, test } from "vitest";
import cases from "../../../../tests/table/mentions.json";
import { Names } from "./mentions";

test.each(cases)("finds $found in $text, as the server does", ({ names, people, text, found }) => {
  const named = new Names(names.map((name) => ({ name, kind: people ? "person" : "place" }))).foundIn(text);
  expect(named.map(({ name }) => name)).toEqual(found);
});

test("says where a name stands in the text as it was written", () => {
  const text = "🙂 Große  Straße!";
  const [mention] = new Names([{ name: "grosse strasse" }]).mentionsIn(text);
  expect(text.slice(mention?.from, mention?.to)).toBe("Große  Straße");
});
