import { Fragment } from "preact";
import { phrase, t } from "../../../language/translate";
import { phone } from "../../../ui/media";
import { HouseRules } from "../HouseRules";
import { type Props, worded } from "../props";
import { Cast } from "./Cast";
import { CompromiseButton, OpenCompromise, openQuestion } from "./Compromise";
import { Note } from "./Note";
import { EveryonesPiles, OwnPiles } from "./Piles";
import { Themes } from "./Themes";
import "./concept.css";

const NOTES = [
  { note: "who", title: phrase("Who"), hint: phrase("What kind of people is it about?") },
  { note: "where", title: phrase("Where"), hint: phrase("Where are they?") },
  { note: "when", title: phrase("When"), hint: phrase("When is it set?") },
  { note: "what", title: phrase("What"), hint: phrase("What is at stake?") },
  { note: "how", title: phrase("How much"), hint: phrase("How much does it matter?") },
];

export function Concept({ session }: Props) {
  return (
    <section class="haze-concept" aria-label={t("The concept")} tabIndex={session.you.value ? undefined : 0}>
      <OpenCompromise session={session} />
      {NOTES.map((each) => (
        <Fragment key={`${session.you.value} ${each.note}`}>
          <Note session={session} note={each.note} title={t(each.title)} hint={t(each.hint)} />
          {each.note === "who" && <Cast session={session} />}
        </Fragment>
      ))}
      <Themes session={session} />
      <section class="haze-everyone" aria-label={t("Everyone’s piles")}>
        <EveryonesPiles session={session} />
        <CompromiseButton session={session} />
      </section>
    </section>
  );
}

/** What a Buy-in agrees to pay for, wherever the concept is scrolled to. */
function ThemesAtHand({ session }: Props) {
  const { themes } = session.view.value;
  if (!themes.length) return null;
  return (
    <ul class="haze-at-hand" aria-label={t("What you buy into")}>
      {themes.map(({ slot, name, cost }) => (
        <li key={slot}>
          <bdi class="haze-theme">{worded(name)}</bdi>{" "}
          <span class="caption">{t("costs {cost}", { cost })}</span>
        </li>
      ))}
    </ul>
  );
}

export function ConceptDock({ session }: Props) {
  return (
    <>
      <ThemesAtHand session={session} />
      {!openQuestion(session) && <OwnPiles session={session} />}
    </>
  );
}

export function ConceptRail({ session }: Props) {
  return (
    <div class="haze-rail">
      {!phone.value && session.you.value && (
        <>
          <h3 class="eyebrow ruled">{t("Your five tokens")}</h3>
          <OwnPiles session={session} />
          <ThemesAtHand session={session} />
        </>
      )}
      <h3 class="eyebrow ruled">{t("How it goes")}</h3>
      <ol class="haze-steps">
        <li>{t("Talk out a story that you all want. Name its people, and adopt one if you like.")}</li>
        <li>{t("Name a theme or two.")}</li>
        <li>{t("Put tokens in as it wins you over. They fill the bowl that pays for Facts.")}</li>
      </ol>
      <h3 class="eyebrow ruled">{t("House rules")}</h3>
      <HouseRules session={session} />
    </div>
  );
}
