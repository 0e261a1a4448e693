/** What a search looks through. To make something else findable, add a source to `SOURCES`. */

import { phrase, t } from "../../../language/translate";
import type { Session } from "../../../sync/session";
import { cardsOf, KIND_NAMES, wordsOn } from "../../notebook/cards";
import { openPanel } from "../../panels";
import { headingOf, storyOf } from "../order";
import { goTo, goToHeading } from "../place";

export interface Findable {
  key: string;
  /** The small line above the text. It is not searched. */
  where: string;
  text: string;
  /** Goes there. */
  open(query: string): void;
}

export interface Source {
  title: string;
  /** It may read signals, which keeps the results up to date. */
  items(session: Session): Findable[];
}

function passages(session: Session): Findable[] {
  return storyOf(session).chapters.flatMap((chapter) => {
    const heading = headingOf(session, chapter);
    const title = chapter.summaries.slice(-1).map(({ id, text }) => ({
      key: id,
      where: heading,
      text,
      open: (query: string) => goToHeading(chapter, query),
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

function cards(session: Session): Findable[] {
  return cardsOf(session).map((card) => ({
    key: card.id,
    where: t(KIND_NAMES[card.kind]),
    text: wordsOn(card),
    open: () => openPanel({ name: "card", id: card.id }),
  }));
}

/** In the order of their results. */
export const SOURCES: readonly Source[] = [
  { title: phrase("In the notebook"), items: cards },
  { title: phrase("In the story"), items: passages },
];
