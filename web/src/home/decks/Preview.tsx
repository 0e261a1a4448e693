import { t } from "../../language/translate";
import type { ReadSheet, SheetCard } from "../../protocol/types.gen";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";

function Cards({ name, how, cards }: { name: string; how: string; cards: SheetCard[] }) {
  if (!cards.length) return null;
  return (
    <section>
      <h3>
        <bdi>{name}</bdi> <span class="caption">{how}</span>
      </h3>
      <ul class="deck-cards">
        {cards.map(({ title, text }, place) => (
          <li key={place} class="card" dir="auto">
            {title && <b>{title}</b>}
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Every card as it was read. */
export function Preview({ read: { sheet, notes }, onClose }: { read: ReadSheet; onClose: () => void }) {
  return (
    <Dialog title={sheet.title} onClose={onClose} wide class="deck-preview">
      {sheet.blurb && <p dir="auto">{sheet.blurb}</p>}
      <p class="caption">
        <bdi>{sheet.credit}</bdi>
        <span>{sheet.map ? t("It is played with a map.") : t("It is played with no map.")}</span>
      </p>
      {notes.map((note) => (
        <p key={note} class="deck-note">
          {note}
        </p>
      ))}
      <Cards name={t("Instructions")} how={t("Read in order")} cards={sheet.instructions} />
      {sheet.decks.map(({ name, cards, played }, place) => (
        <Cards
          key={place}
          name={/^\d+$/.test(name) ? t("Deck {number}", { number: name }) : name}
          how={t("Shuffled, {played} of {all} played", { played, all: cards.length })}
          cards={cards}
        />
      ))}
      <div class="deck-use">
        <Button variant="primary" onClick={onClose}>
          {t("Use this deck")}
        </Button>
      </div>
    </Dialog>
  );
}
