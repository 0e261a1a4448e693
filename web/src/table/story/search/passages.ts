/** What a search of the story looks through. */

import type { Session } from "../../../sync/session";
import { headingOf, storyOf } from "../order";
import { goTo, goToHeading } from "../place";

export interface Passage {
  key: string;
  /** The small line above the text. It is not searched. */
  where: string;
  text: string;
  /** Goes there. */
  open(query?: string): void;
}

export function passagesOf(session: Session): Passage[] {
  return storyOf(session).chapters.flatMap((chapter) => {
    const heading = headingOf(session, chapter);
    const title = chapter.summaries.slice(-1).map(({ id, text }) => ({
      key: id,
      where: heading,
      text,
      open: (query?: string) => goToHeading(chapter, query),
    }));
    const told = chapter.steps.flatMap((step) => step.entries).filter(({ kind }) => kind !== "table");
    return title.concat(
      told.map(({ id, text, moment }) => ({
        key: id,
        where: moment.step ? `${heading} · ${moment.step}` : heading,
        text,
        open: (query) => goTo({ entry: id, query }),
      })),
    );
  });
}
