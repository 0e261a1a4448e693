import { signal, useComputed, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t, tn } from "../../../language/translate";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/TextField";
import { useFreshReading } from "../../notebook/cards";
import type { ScreenProps } from "../../screens";
import { headingOf, openingOf, storyOf } from "../order";
import { goToHeading, showing } from "../place";
import { Marked } from "./Marked";
import { excerpt, matches, wordsOf } from "./matching";
import { type Findable, SOURCES } from "./sources";
import "./search.css";

const PAGE = 50;

/** It outlasts a jump, so that the other results are one tap away. */
const query = signal("");

function Contents({ session }: ScreenProps) {
  const chapters = storyOf(session).chapters.filter(openingOf);
  if (!chapters.length) return null;
  return (
    <nav aria-label={t("Chapters")}>
      <h3 class="eyebrow ruled">{t("Chapters")}</h3>
      <ul>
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
    </nav>
  );
}

function Results({ title, found }: { title: string; found: Findable[] }) {
  const most = useSignal(PAGE);
  const words = wordsOf(query.value);
  return (
    <section aria-label={title}>
      <h3 class="eyebrow ruled">{title}</h3>
      <ul>
        {found.slice(0, most.value).map(({ key, where, text, open }) => (
          <li key={key}>
            <button type="button" onClick={() => open(query.value)}>
              <span class="caption">{where}</span>{" "}
              <span class="prose" dir="auto">
                <Marked text={excerpt(text, words)} query={query.value} />
              </span>
            </button>
          </li>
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

export function Search({ session }: ScreenProps) {
  const box = useRef<HTMLElement>(null);
  useFreshReading(session);
  const sources = useComputed(() =>
    SOURCES.map(({ title, items }) => ({ title: t(title), all: items(session) })),
  );
  const words = wordsOf(query.value);
  const groups = (words.length ? sources.value : [])
    .map(({ title, all }) => ({ title, found: all.filter(({ text }) => matches(text, words)) }))
    .filter(({ found }) => found.length);
  const count = groups.reduce((sum, { found }) => sum + found.length, 0);

  useEffect(() => {
    const input = box.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    showing.value = "story";
  }

  return (
    <search class="story-search" ref={box} onKeyDown={onKeyDown}>
      <TextField
        label={t("Words to find")}
        hideLabel
        value={query}
        placeholder={t("A name, a place, a word")}
        onEnter={() => box.current?.querySelector<HTMLElement>("li button")?.focus()}
      />
      <p class="caption" role="status">
        {words.length > 0 &&
          (count ? tn(count, "{count} result", "{count} results") : t("Nothing has those words."))}
      </p>
      <div class="story-found">
        {!words.length && <Contents session={session} />}
        {groups.map((group) => (
          <Results key={group.title + query.value} {...group} />
        ))}
      </div>
    </search>
  );
}
