import { expect, test, vi } from "vitest";
import { directionOf, labelExtent, onLabelFontLoaded } from "./labels";

test("each part of the font is announced once as it arrives, with no event from the browser", async () => {
  const [latin, cyrillic] = [{}, {}];
  const load = async (_: string, text: string) => [/[а-я]/.test(text) ? cyrillic : latin];
  vi.stubGlobal("document", { fonts: { load } });
  const repaint = vi.fn();
  const stop = onLabelFontLoaded(repaint);
  const counts = [];
  for (const text of ["barn", "well", "лес"]) {
    labelExtent(text, 100);
    await Promise.resolve();
    counts.push(repaint.mock.calls.length);
  }
  stop();
  vi.unstubAllGlobals();
  expect(counts).toEqual([1, 1, 2]);
});

test.each([
  ["3 עצים!", "rtl"],
  ["«البئر» Mara", "rtl"],
  ["Mara’s באר", "ltr"],
  ["\u2068אביגיל\u2069’s room", "ltr"],
  ["٣ trees", "ltr"],
])("“%s” runs %s", (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});
