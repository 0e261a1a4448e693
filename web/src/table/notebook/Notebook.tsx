import { useSignal } from "@preact/signals";
import { Plus } from "lucide-preact";
import { phrase, t } from "../../language/translate";
import type { Card, NotebookCard } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/TextField";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";
import { matches, wordsOf } from "../story/search/matching";
import { ICONS, KINDS } from "./CardForm";
import { cardsOf, type Kind, useFreshReading, wordsOn } from "./cards";
import { LONGEST_NAME, namesake } from "./writing";

const HEADINGS: Record<Kind, string> = {
  person: phrase("People"),
  place: phrase("Places"),
  thing: phrase("Things"),
  promise: phrase("Promises"),
};

function Row({ session, card }: ScreenProps & { card: Card & Partial<NotebookCard> }) {
  const Icon = ICONS[card.kind];
  const player = session.seat(card.played_by);
  const [known] = card.known ?? [];
  const line = card.text || (known && [known.label, known.text].filter(Boolean).join(" · "));
  return (
    <li class={card.done ? "notebook-row done" : "notebook-row"}>
      <button type="button" aria-haspopup="dialog" onClick={() => openPanel({ name: "card", id: card.id })}>
        {player ? <Avatar seat={player} named /> : <Icon size={18} />}
        <bdi class="notebook-name">{card.name}</bdi> {line && <bdi class="caption">{line}</bdi>}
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
  const typed = useSignal("");
  const name = typed.value.trim();
  const words = wordsOf(name);
  const all = cardsOf(session);
  const cards = all.filter((card) => matches(wordsOn(card), words));
  const removed = session.cards.value.filter((card) => card.removed && matches(card.name, words));
  const seated = !!session.you.value;
  const existing = namesake(all, name);

  function open() {
    typed.value = "";
    openPanel(existing ? { name: "card", id: existing.id } : { name: "card", called: name });
  }

  return (
    <div class="notebook">
      <div class="notebook-add">
        <TextField
          label={seated ? t("Find or add a card") : t("Find a card")}
          hideLabel
          value={typed}
          maxLength={LONGEST_NAME}
          placeholder={seated ? t("Find or add a name") : t("Find a name")}
          onEnter={seated || existing ? open : undefined}
        />
        {seated && (
          <IconButton variant="soft" icon={Plus} label={t("New card")} repeats={false} onClick={open} />
        )}
      </div>
      <div class="notebook-list">
        {seated && name && !existing && (
          <Button variant="quiet" class="notebook-make" icon={Plus} onClick={open}>
            {t("Make a card for “{name}”", { name })}
          </Button>
        )}
        {!all.length && !name && (
          <p class="caption">
            {t(
              "Keep the people, places, things and promises of your story here. Type a name above, or select one in the story.",
            )}
          </p>
        )}
        {KINDS.map((kind) => {
          const own = cards.filter((card) => card.kind === kind);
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
      </div>
    </div>
  );
}
