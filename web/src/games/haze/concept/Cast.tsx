import { Drama, Plus } from "lucide-preact";
import { phrase, t } from "../../../language/translate";
import type { Card } from "../../../protocol/types.gen";
import { LONGEST_NAME } from "../../../table/notebook/writing";
import { openPanel } from "../../../table/panels";
import { Button, IconButton } from "../../../ui/Button";
import { Chip } from "../../../ui/Chip";
import { TextField } from "../../../ui/fields/TextField";
import { castOf } from "../cast";
import { nameOf, type Props } from "../props";

const ROLES = [
  { role: "protagonist", label: phrase("A protagonist"), hint: phrase("Whose story is it?") },
  { role: "antagonist", label: phrase("An antagonist"), hint: phrase("Who is in the way?") },
];

/** A name becomes a card of the notebook, whose notes begin with the role. */
function Naming({ session, role, label, hint }: Props & (typeof ROLES)[number]) {
  const draft = session.draft(`cast:${role}`);
  async function add() {
    const name = draft.value.trim();
    if (!name) return;
    draft.value = "";
    const outcome = await session.command("write_card", { kind: "person", name, text: t(label) });
    if (!outcome.ok) draft.value ||= name;
  }
  return (
    <div class="haze-naming">
      <TextField
        label={t(label)}
        placeholder={t(hint)}
        value={draft}
        maxLength={LONGEST_NAME}
        onEnter={add}
        onBlur={() => document.hasFocus() && add()}
      />
      {draft.value.trim() && (
        <IconButton icon={Plus} label={t("Add to the cast")} repeats={false} onClick={add} />
      )}
    </div>
  );
}

function Person({ session, card }: Props & { card: Card }) {
  const you = session.you.value;
  const yours = card.played_by === you;
  return (
    <li>
      <p>
        <button
          type="button"
          class="haze-fact-text"
          aria-haspopup="dialog"
          onClick={() => openPanel({ name: "card", id: card.id })}
        >
          <bdi>{card.name}</bdi>
        </button>{" "}
        {yours && <Chip tone="ember">{t("Yours")}</Chip>} <bdi class="caption haze-clamped">{card.text}</bdi>
      </p>
      {card.played_by && !yours ? (
        <span class="caption">{t("Played by {name}", { name: nameOf(session, card.played_by) })}</span>
      ) : (
        you && (
          <Button
            variant="quiet"
            icon={Drama}
            aria-label={
              yours ? t("Give up {name}", { name: card.name }) : t("Adopt {name}", { name: card.name })
            }
            onClick={() => session.command("adopt_card", { card: card.id, adopted: !yours })}
          >
            {yours ? t("Give up") : t("Adopt")}
          </Button>
        )
      )}
    </li>
  );
}

export function Cast({ session }: Props) {
  const cast = castOf(session);
  const you = session.you.value;
  if (!you && !cast.length) return null;
  return (
    <section class="card haze-cast" aria-label={t("The cast")}>
      {you && ROLES.map((each) => <Naming key={each.role} session={session} {...each} />)}
      {cast.length > 0 && (
        <ul>
          {cast.map((card) => (
            <Person key={card.id} session={session} card={card} />
          ))}
        </ul>
      )}
    </section>
  );
}
