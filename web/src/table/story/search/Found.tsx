/** Lists that lead to places in the story. */

import { useSignal } from "@preact/signals";
import { t } from "../../../language/translate";
import { Button } from "../../../ui/Button";
import type { ScreenProps } from "../../screens";
import { headingOf, openingOf, storyOf } from "../order";
import { goToHeading } from "../place";
import { Marked } from "./Marked";
import { excerpt, wordsOf } from "./matching";
import type { Passage } from "./passages";
import "./search.css";

const PAGE = 50;

export function Contents({ session }: ScreenProps) {
  const chapters = storyOf(session).chapters.filter(openingOf);
  if (chapters.length < 2) return null;
  return (
    <details class="story-found">
      <summary>{t("Chapters")}</summary>
      <ul aria-label={t("Chapters")}>
        {chapters.map((chapter) => (
          <li key={openingOf(chapter)?.id}>
            <button type="button" onClick={() => goToHeading(chapter)}>
              <span class="caption">{headingOf(session, chapter)}</span>{" "}
              <span class="story-title" dir="auto">
                {chapter.summaries.at(-1)?.text}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function FoundPassage({ passage, query }: { passage: Omit<Passage, "key">; query?: string }) {
  return (
    <li>
      <button type="button" onClick={() => passage.open(query)}>
        <span class="caption">{passage.where}</span>{" "}
        <span class="prose" dir="auto">
          <Marked text={excerpt(passage.text, wordsOf(query ?? ""))} query={query} />
        </span>
      </button>
    </li>
  );
}

export function Results({ found, query }: { found: Passage[]; query: string }) {
  const most = useSignal(PAGE);
  return (
    <section class="story-found" aria-label={t("In the story")}>
      <h3 class="eyebrow ruled">{t("In the story")}</h3>
      <ul>
        {found.slice(0, most.value).map((passage) => (
          <FoundPassage key={passage.key} passage={passage} query={query} />
        ))}
      </ul>
      {found.length > most.value && (
        <Button variant="quiet" class="story-earlier" repeats onClick={() => (most.value += PAGE)}>
          {t("Show more")}
        </Button>
      )}
    </section>
  );
}
