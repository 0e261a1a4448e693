import { useSignal } from "@preact/signals";
import { Drama, NotebookPen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../language/translate";
import type { NotebookCard } from "../../protocol/types.gen";
import { Button } from "../../ui/Button";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";
import { chapterKey } from "../story/rows";
import { cardsOf, chosenSpeaker, MYSELF, speakerDraft, useReading } from "./cards";
import type { TextProps } from "./InStory";
import { Names } from "./mentions";
import { LONGEST_NAME, namesake } from "./writing";
import "./in-story.css";

const indexes = new WeakMap<NotebookCard[], Names<NotebookCard>>();

function namesOf(cards: NotebookCard[]): Names<NotebookCard> {
  const names = indexes.get(cards) ?? new Names(cards);
  indexes.set(cards, names);
  return names;
}

/** Each card is linked once in a passage. */
export function Links({ session, text, ofGame }: TextProps): ComponentChildren {
  const parts: ComponentChildren[] = [];
  const linked = new Set<NotebookCard>();
  let at = 0;
  for (const { from, to, named } of namesOf(cardsOf(session)).mentionsIn(text)) {
    const card = named.findLast((each) => !ofGame || (each.seq && !each.known.length));
    if (!card || linked.has(card)) continue;
    linked.add(card);
    const open = (event: Event) => {
      event.preventDefault();
      openPanel({ name: "card", id: card.id });
    };
    parts.push(
      text.slice(at, from),
      // biome-ignore lint/a11y/useValidAnchor: a button cannot break across lines, nor be selected with its sentence
      <a key={from} class="card-link" href="#" draggable={false} aria-haspopup="dialog" onClick={open}>
        {text.slice(from, to)}
      </a>,
    );
    at = to;
  }
  return [...parts, text.slice(at)];
}

export function SpeakerPicker({ session, field }: ScreenProps & { field: string }) {
  const chosen = chosenSpeaker(session, field);
  const people = session.cards.value.filter((card) => card.kind === "person" && !card.removed);
  if (!people.length && !chosen) return null;
  const characters = session.seats.value
    .flatMap(({ id, character: name }) => (name ? { id, name } : []))
    .filter(({ id, name }) => id === chosen || (id !== session.you.value && !namesake(people, name)));
  return (
    <label class={chosen ? "speaking-as chosen" : "speaking-as"}>
      <Drama size={16} />
      <span>{t("Speaking as")}</span>
      <select
        value={chosen ?? MYSELF}
        onChange={(event) => (session.draft(speakerDraft(field)).value = event.currentTarget.value)}
      >
        <option value={MYSELF}>{t("myself")}</option>
        {[...people, ...characters].map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A tap on a phone drops the selection before it presses the button. */
const LINGER_MS = 400;

function selectedName(): string {
  const selection = getSelection();
  const inStory = selection?.anchorNode?.parentElement?.closest(".story-scroll :is(p, .story-teller)");
  const text = (inStory ? String(selection) : "").replace(/[\u2066-\u2069]/g, "");
  const name = text.replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, "");
  return name.includes("\n") || [...name].length > LONGEST_NAME ? "" : name;
}

/** Offers a card for the words that are selected in the story. */
export function SelectionOffer({ session }: ScreenProps) {
  // What the game knows is linked too. Reading it once a chapter is often enough for that.
  const characters = session.seats.value.map(({ character }) => character ?? "").join("");
  useReading(session, [characters, chapterKey(session.moment.value)], session.started.value);
  const selected = useSignal("");
  useEffect(() => {
    let timer = 0;
    const follow = () => {
      const name = selectedName();
      clearTimeout(timer);
      timer = setTimeout(() => (selected.value = name), name ? 0 : LINGER_MS);
    };
    document.addEventListener("selectionchange", follow);
    return () => document.removeEventListener("selectionchange", follow);
  }, []);
  const name = selected.value;
  if (!name || !session.you.value) return null;
  const card = namesake(cardsOf(session), name);
  function open() {
    getSelection()?.removeAllRanges();
    selected.value = "";
    openPanel(card ? { name: "card", id: card.id } : { name: "card", called: name });
  }
  return (
    <div class="card-offer">
      <Button icon={NotebookPen} onClick={open}>
        <span>{card ? t("Open the card “{name}”", { name }) : t("Make a card for “{name}”", { name })}</span>
      </Button>
    </div>
  );
}
