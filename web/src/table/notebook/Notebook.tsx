/** The notebook and the search, which share one field: what is typed finds cards and passages, or names a new card. */

import { signal, useComputed } from "@preact/signals";
import { Plus } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { phrase, t, tn } from "../../language/translate";
import type { Card, NotebookCard } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/fields/TextField";
import { phone } from "../../ui/media";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";
import { showing } from "../story/place";
import { Contents, Results } from "../story/search/Found";
import { Marked } from "../story/search/Marked";
import { excerpt, matches, wordsOf } from "../story/search/matching";
import { passagesOf } from "../story/search/passages";
import { ICONS, KINDS } from "./CardForm";
import { cardsOf, type Kind, useFreshReading, wordsOn } from "./cards";
import { LONGEST_NAME, namesake } from "./writing";

const HEADINGS: Record<Kind, string> = {
  person: phrase("People"),
  place: phrase("Places"),
  thing: phrase("Things"),
  promise: phrase("Promises"),
};

/** It outlasts a jump, so that the other results are one tap away. */
const typed = signal("");

/** The game knows many places, which would bury the few that players wrote. */
const rank = (card: NotebookCard) => Number(!card.seq && !card.played_by);

function Row({ session, card }: ScreenProps & { card: Card & Partial<NotebookCard> }) {
  const Icon = ICONS[card.kind];
  const player = session.seat(card.played_by);
  const query = typed.value;
  const words = wordsOf(query);
  const known = (card.known ?? []).map(({ label, text }) => [label, text].filter(Boolean).join(" · "));
  // A line that only introduces others, as a sequel's cards begin with, says nothing by itself.
  const lines = [...card.text.split("\n"), ...known].filter((each) => each && !each.endsWith(":"));
  const line = lines.find((each) => words.some((word) => matches(each, [word]))) ?? lines[0];
  return (
    <li class={card.done ? "notebook-row done" : "notebook-row"}>
      <button type="button" aria-haspopup="dialog" onClick={() => openPanel({ name: "card", id: card.id })}>
        {player ? <Avatar seat={player} named /> : <Icon size={18} />}
        <bdi class="notebook-name">
          <Marked text={card.name} query={query} />
        </bdi>{" "}
        {line && (
          <bdi class="caption">
            <Marked text={excerpt(line, words)} query={query} />
          </bdi>
        )}
      </button>
      {card.kind === "promise" && !card.removed && session.you.value && (
        <label class="notebook-tick">
          <input
            type="checkbox"
            aria-label={t("Tick off “{name}”", { name: card.name })}
            checked={!!card.done}
            onChange={() => session.command("tick_card", { card: card.id, done: !card.done })}
          />
        </label>
      )}
    </li>
  );
}

export default function Notebook({ session }: ScreenProps) {
  useFreshReading(session);
  const box = useRef<HTMLElement>(null);
  const name = typed.value.trim();
  const words = wordsOf(name);
  const all = cardsOf(session);
  const cards = all.filter((card) => matches(wordsOn(card), words));
  const removed = session.cards.value.filter((card) => card.removed && matches(card.name, words));
  const passages = useComputed(() => passagesOf(session));
  const found = words.length ? passages.value.filter(({ text }) => matches(text, words)) : [];
  const count = cards.length + removed.length + found.length;
  const seated = !!session.you.value;
  const unwritten = name && !namesake(all, name) && [...name].length <= LONGEST_NAME;

  useEffect(() => {
    // A phone's keyboard would cover the cards.
    if (phone.peek()) return;
    const input = box.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, []);

  function write() {
    typed.value = "";
    openPanel({ name: "card", called: unwritten ? name : undefined });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    showing.value = "story";
  }

  return (
    <search class="notebook" ref={box} onKeyDown={onKeyDown}>
      <div class="notebook-add">
        <TextField
          label={t("Words to find")}
          hideLabel
          value={typed}
          placeholder={seated ? t("Search, or add a name") : t("A name, a place, a word")}
          onEnter={() => box.current?.querySelector<HTMLElement>(".notebook-list button")?.focus()}
        />
        {seated && (
          <IconButton variant="soft" icon={Plus} label={t("New card")} repeats={false} onClick={write} />
        )}
      </div>
      <p class="caption" role="status">
        {words.length > 0 &&
          (count ? tn(count, "{count} result", "{count} results") : t("Nothing has those words."))}
      </p>
      <div class={name ? "notebook-list found" : "notebook-list"}>
        {!name && <Contents session={session} />}
        {seated && unwritten && (
          <Button variant="quiet" class="notebook-make" icon={Plus} onClick={write}>
            {t("Make a card for “{name}”", { name })}
          </Button>
        )}
        {!all.length && !name && (
          <p class="caption">
            {seated
              ? t(
                  "Keep the people, places, things and promises of your story here. Type a name above, or select one in the story.",
                )
              : t("The notebook has no cards yet.")}
          </p>
        )}
        {KINDS.map((kind) => {
          const own = cards.filter((card) => card.kind === kind).sort((a, b) => rank(a) - rank(b));
          return (
            own.length > 0 && (
              <section key={kind} aria-label={t(HEADINGS[kind])}>
                <h3 class="eyebrow ruled">{t(HEADINGS[kind])}</h3>
                <ul>
                  {own.map((card) => (
                    <Row key={card.id} session={session} card={card} />
                  ))}
                </ul>
              </section>
            )
          );
        })}
        {removed.length > 0 && (
          <details>
            <summary>{t("Removed cards")}</summary>
            <ul>
              {removed.map((card) => (
                <Row key={card.id} session={session} card={card} />
              ))}
            </ul>
          </details>
        )}
        {found.length > 0 && <Results key={name} found={found} query={name} />}
      </div>
    </search>
  );
}
