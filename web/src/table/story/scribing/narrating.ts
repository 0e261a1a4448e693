/** Adding words to a step, and a title to a chapter. */

import { type Signal, signal } from "@preact/signals";
import type { Entry } from "../../../protocol/types.gen";
import type { Session, Values } from "../../../sync/session";
import { type Chapter, openingOf, type Step, storyOf } from "../order";
import { chapterKey, isNote, isYours, lacksWords } from "../rows";

export const LONGEST_LINE = 4000;
export const LONGEST_TITLE = 120;

/** An entry of the step whose field is open in the story. */
export const addingTo = signal<string | null>(null);

/** Names a step's draft, and tells the others where this seat is writing. */
export const nameOfStep = (step: Step) => `narrate:${step.anchor.id}`;

export function titleDraft(session: Session, chapter: Chapter): Signal<string> {
  return session.draft(`narrate:title:${chapterKey(chapter.moment)}`);
}

/** Sends a draft and empties it. Words that are refused come back to it. */
export async function sendDraft(
  session: Session,
  action: string,
  draft: Signal<string>,
  values: Values = {},
) {
  const text = draft.value.trim();
  if (!text) return;
  draft.value = "";
  const outcome = await session.command(action, { ...values, text });
  if (outcome.ok) return;
  const kept = outcome.code === "no_such_entry" ? session.draft("narrate") : draft;
  kept.value = `${text} ${kept.value}`.trim();
}

/** A step that is taken back while someone writes about it leaves their words in the story's own line. */
export function rescueDraft(session: Session, entry: Entry, draft: Signal<string>): void {
  if (!draft.peek() || session.entries.peek().some(({ id }) => id === entry.id)) return;
  const line = session.draft("narrate");
  line.value = `${line.peek()} ${draft.peek()}`.trim();
  draft.value = "";
}

/** Your own title is edited. Another's stays in the journal, and comes back if yours is struck. */
export function sendTitle(session: Session, chapter: Chapter, draft: Signal<string>): Promise<void> {
  const title = chapter.summaries.at(-1);
  if (title?.text === draft.value.trim()) draft.value = "";
  if (title && isYours(session, title.seat, title.seq))
    return sendDraft(session, "edit_prose", draft, { entry: title.id });
  return sendDraft(session, "narrate", draft, { entry: (title ?? openingOf(chapter))?.id, summary: true });
}

export function isOver(session: Session, chapter: Chapter): boolean {
  const going = !session.ended.value && chapterKey(chapter.moment) === chapterKey(session.moment.value);
  return !going && chapter.steps.some(wasPlayed);
}

/** The chapter that ended last, while it has no title. */
export function chapterToSumUp(session: Session): Chapter | undefined {
  const last = storyOf(session).chapters.findLast((chapter) => isOver(session, chapter));
  return session.you.value && !last?.summaries.length ? last : undefined;
}

function wasPlayed({ entries }: Step): boolean {
  return entries.some((entry) => entry.move && !isNote(entry));
}

/** The steps that someone played and nobody has written about, but for the one still being played. */
export function wordlessSteps(session: Session): Step[] {
  const steps = storyOf(session).chapters.flatMap((chapter) => chapter.steps);
  const last = steps.at(-1);
  if (!session.ended.value && last?.anchor.moment.id === session.moment.value.id) steps.pop();
  return steps.filter((step) => lacksWords(step.entries));
}
