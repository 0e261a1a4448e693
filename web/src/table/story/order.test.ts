import { expect, test } from "vitest";
import cases from "../../../../tests/table/story_orders.json";
import type { Entry } from "../../protocol/types.gen";
import { arrange } from "./order";

function entry(row: unknown[]): Entry {
  const [seq, where, about, summary] = row as [number, string, number?, boolean?];
  const [chapter = "", id = ""] = where.split("/");
  return {
    id: `e${seq}`,
    seq,
    kind: "narration",
    text: "",
    moment: { id, chapter, step: "" },
    about,
    summary,
  };
}

test.each(cases)("$name", ({ journal, story }) => {
  const told = arrange(journal.map(entry)).chapters.map(({ steps, summaries }) =>
    [
      ...steps.flatMap((step) => step.entries.map(({ seq }) => seq)),
      ...summaries.map(({ seq }) => `(${seq})`),
    ].join(" "),
  );
  expect(told).toEqual(story);
});
