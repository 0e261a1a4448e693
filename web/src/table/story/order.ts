/** The journal in the story's order. `table/state/story.py` does the same for the book and the replay. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Entry, Moment, Seat } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { isolated } from "../../ui/text/words";
import { chapterKey, isNote, isSpoken } from "./rows";

export interface Step {
  /** What narration names to be filed here: the first entry that is not housekeeping, if there is one. */
  anchor: Entry;
  entries: Entry[];
  chapter: Chapter;
}

export interface Chapter {
  moment: Moment;
  steps: Step[];
  /** Oldest first. The last is its title. */
  summaries: Entry[];
}

export interface Story {
  chapters: Chapter[];
  /** All but the summaries. */
  entries: Entry[];
  stepOf: Map<Entry, Step>;
}

type Run = [Entry, ...Entry[]];
type Key = (entry: Entry) => string;

const byStep: Key = (entry) => entry.moment.id;
const byChapter: Key = (entry) => chapterKey(entry.moment);
const place = (entry: Entry) => entry.about || entry.seq;

function runsOf(entries: readonly Entry[], key: Key): Run[] {
  const runs: Run[] = [];
  for (const entry of entries) {
    const last = runs.at(-1);
    if (last && key(last[0]) === key(entry)) last.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** Of runs with the entry's key: the last to begin by its place or, after a take-back, the one played anew. */
function nearest(runs: Run[], entry: Entry, key: Key): Run | undefined {
  const same = runs.filter((run) => key(run[0]) === key(entry));
  return same.findLast((run) => place(run[0]) <= place(entry)) ?? same[0];
}

function chapterOf(run: Run, summaries: Entry[]): Chapter {
  // The game's entries have today's wording, while the others keep the one that they were stored with.
  const { moment } = run.findLast((entry) => !isSpoken(entry) && entry.kind !== "table") ?? run[0];
  const chapter: Chapter = { moment, steps: [], summaries };
  chapter.steps = runsOf(run, byStep).map((entries) => ({
    anchor: entries.find((entry) => !isNote(entry)) ?? entries[0],
    entries,
    chapter,
  }));
  return chapter;
}

/** Narration whose step is gone stands where the step stood. A summary whose chapter is gone waits for it. */
export function arrange(journal: readonly Entry[]): Story {
  const steps = runsOf(
    journal.filter((entry) => !entry.about && entry.kind !== "talk"),
    byStep,
  );
  for (const entry of journal.filter((each) => each.about && !each.summary)) {
    const step = nearest(steps, entry, byStep);
    if (step) step.push(entry);
    else steps.splice(steps.findLastIndex((run) => place(run[0]) <= place(entry)) + 1, 0, [entry]);
  }
  const entries = steps.flatMap((step) => step.sort((a, b) => a.seq - b.seq));
  const runs = runsOf(entries, byChapter);
  const summaries = new Map(runs.map((run): [Run | undefined, Entry[]] => [run, []]));
  for (const entry of journal) if (entry.summary) summaries.get(nearest(runs, entry, byChapter))?.push(entry);
  const chapters = runs.map((run) => chapterOf(run, summaries.get(run) ?? []));
  const stepOf = new Map<Entry, Step>();
  for (const step of chapters.flatMap((chapter) => chapter.steps))
    for (const entry of step.entries) stepOf.set(entry, step);
  return { chapters, entries, stepOf };
}

const stories = new WeakMap<Session, ReadonlySignal<Story>>();

export function storyOf(session: Session): Story {
  const story = stories.get(session) ?? computed(() => arrange(session.entries.value));
  stories.set(session, story);
  return story.value;
}

/** The first thing that was played or narrated in it. A chapter of housekeeping has none. */
export function openingOf(chapter: Chapter): Entry | undefined {
  return chapter.steps.find((step) => !isNote(step.anchor))?.anchor;
}

export function characterOf(seat: Seat): string {
  return seat.character || seat.name;
}

/** Such as "Month 5 · Wren". */
export function headingOf(session: Session, { moment }: Chapter): string {
  const seat = session.seat(moment.seat);
  return seat ? `${moment.chapter} · ${isolated(characterOf(seat))}` : moment.chapter;
}
