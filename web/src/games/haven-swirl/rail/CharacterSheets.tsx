import { UserPen } from "lucide-preact";
import { t } from "../../../language/translate";
import { openPrompt } from "../../../table/panels";
import { Avatar } from "../../../ui/Avatar";
import { IconButton } from "../../../ui/Button";
import { Chip } from "../../../ui/Chip";
import { describe, term } from "../terms";
import { shown } from "../throws/showing";
import { nameOf, playerOf, type Table } from "../view";

/** Every character's sheet, in the order of arrival. */
export function CharacterSheets({ session }: { session: Table }) {
  const view = session.view.value;
  const ordered = view.phase !== "characters" && view.phase !== "arrival";
  const edit = session.prompt("edit_character");
  const revealed = !shown.value?.beating;
  return (
    <ul class="haven-cards" aria-label={t("Characters")}>
      {[...view.arrival, ...view.waiting].map((seat, turn) => {
        const character = view.characters[seat];
        const player = playerOf(session, seat);
        const absent = view.waiting.includes(seat) ? t("At the gate") : t("Still on the road");
        return (
          <li key={seat} class={character ? "haven-card sheet" : "haven-card"}>
            <div class="haven-card-head">
              <Avatar seat={session.seat(seat)} size={28} />
              <h3 dir="auto">
                {nameOf(session, seat)} {player && <bdi class="caption">({player})</bdi>}
              </h3>
              {edit && seat === session.you.value && (
                <IconButton icon={UserPen} label={edit.title} onClick={() => openPrompt(edit)} />
              )}
            </div>
            <p class="caption">
              {character ? [character.pronouns, describe(character)].filter(Boolean).join(" · ") : absent}
            </p>
            {character?.wandering && (
              <p class="prose" dir="auto">
                {character.wandering}
              </p>
            )}
            {character?.met && (
              <p class="caption">
                {t("Stayed because of {name}.", { name: nameOf(session, character.met) })}
              </p>
            )}
            <p class="row">
              {ordered && turn === 0 && <Chip>{t("The First")}</Chip>}
              {revealed && character?.resource && !character.outlook && (
                <Chip tone={character.resource}>{term("supplies", character.resource)}</Chip>
              )}
              {revealed && character?.outlook && (
                <Chip tone={character.outlook}>{term("outlooks", character.outlook)}</Chip>
              )}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
