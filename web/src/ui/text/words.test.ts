import { expect, test } from "vitest";
import { listed, withNamesIsolated } from "./words";

test("each Hebrew or Arabic name in a sentence is isolated whole, and only once", () => {
  const sentence = withNamesIsolated("אביגיל בת־שבע entered real dice for عبد الرحمن: 3, 4.");
  expect(sentence).toBe("\u2068אביגיל בת־שבע\u2069 entered real dice for \u2068عبد الرحمن\u2069: 3, 4.");
  expect(withNamesIsolated(sentence)).toBe(sentence);
});

test("a list keeps its order when neighbouring names run from right to left", () => {
  expect(listed(["דן", "גד", "Mara"])).toBe("\u2068דן\u2069, \u2068גד\u2069 and Mara");
});
