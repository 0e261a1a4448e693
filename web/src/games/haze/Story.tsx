import { t } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { type Props, worded } from "./props";
import { Dice } from "./Tokens";
import type { View } from "./view.gen";

export function OurConcept({ session }: Props) {
  const { phase, concept, themes } = session.view.value;
  if (phase === "concept") return null;
  const notes = Object.values(concept).filter(Boolean);
  return (
    <details class="haze-our-concept" open>
      <summary>
        <span class="eyebrow">{t("Our concept")}</span>
        {themes.map((theme) => (
          <bdi key={theme.slot} class="haze-theme">
            {worded(theme.name)}
          </bdi>
        ))}
      </summary>
      {notes.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long concept scrolls, which takes the focus
        <p class="prose" dir="auto" tabIndex={0}>
          {notes.map((note) => (/\p{P}$/u.test(note) ? note : `${note}.`)).join(" ")}
        </p>
      )}
    </details>
  );
}

export function EntryDice({ session, entry }: Props & { entry: Entry }) {
  if (entry.kind !== "challenge") return null;
  const rolls = entry.details?.rolls as View["rolls"];
  return (
    <p class="haze-story-dice">
      {Object.entries(rolls.at(-1) ?? {}).map(([seat, faces]) => (
        <span key={seat}>
          <Avatar seat={session.seat(seat)} size={18} named /> <Dice faces={faces} />
        </span>
      ))}
    </p>
  );
}
