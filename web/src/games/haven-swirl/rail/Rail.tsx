import { Check, FlagTriangleRight, SlidersHorizontal } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { phrase, t, tc, tn } from "../../../language/translate";
import { openPrompt } from "../../../table/panels";
import type { ScreenProps } from "../../../table/screens";
import { Button } from "../../../ui/Button";
import { planned } from "../screenState";
import { describe } from "../terms";
import { nameOf, playerOf, type Table } from "../view";
import type { View } from "../view.gen";
import { ActivityCards } from "./ActivityCards";
import { CharacterSheets } from "./CharacterSheets";
import { YearWheel } from "./YearWheel";
import "./rail.css";

const SETTING_UP: [View["phase"], string][] = [
  ["characters", phrase("Characters")],
  ["arrival", phrase("Who came first")],
  ["encounters", phrase("Reasons to stay")],
  ["house", phrase("The house")],
  ["spiral", phrase("The land")],
  ["resources", phrase("Plenty and want")],
];

const ENDING: Partial<Record<View["phase"], string>> = {
  retrospective: phrase("Looking back"),
  outlook: phrase("The year to come"),
  ended: phrase("The year is told"),
};

export function Rail({ session }: ScreenProps<View>) {
  const view = session.view.value;
  const step = SETTING_UP.findIndex(([phase]) => phase === view.phase);
  const change = session.prompt("set_options");
  const rail = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The move bar may leave room for only one card.
    const card = rail.current?.querySelector(".haven-card.current");
    if (card) card.scrollIntoView({ block: "nearest" });
    else rail.current?.scrollTo({ top: 0 });
  }, [view.activity?.kind, planned(session)]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard.
    <div ref={rail} class="haven-rail" tabIndex={0}>
      {step >= 0 ? <Steps current={step} /> : <Year session={session} />}
      {view.focus ? <Month session={session} /> : <CharacterSheets session={session} />}
      {change && (
        <Button variant="quiet" icon={SlidersHorizontal} onClick={() => openPrompt(change)}>
          {tn(view.months.length, "Options: {count} month", "Options: {count} months")}
        </Button>
      )}
    </div>
  );
}

function Steps({ current }: { current: number }) {
  return (
    <div>
      <h2 class="haven-rail-title">{t("Before the year")}</h2>
      <ol class="haven-steps">
        {SETTING_UP.map(([phase, title], step) => (
          <li
            key={phase}
            class={step < current ? "done" : ""}
            aria-current={step === current ? "step" : undefined}
          >
            <span class="haven-step-mark">
              {step < current ? <Check size={14} role="img" aria-label={tc("activity", "Done")} /> : step + 1}
            </span>
            {t(title)}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Year({ session }: { session: Table }) {
  const { focus, characters, phase } = session.view.value;
  const character = characters[focus ?? ""];
  const player = playerOf(session, focus);
  const ending = ENDING[phase];
  return (
    <div class="haven-year">
      <YearWheel session={session} />
      <div class="haven-focus">
        <h2 class="haven-rail-title">
          {focus ? t("{name}’s month", { name: nameOf(session, focus) }) : ending && t(ending)}
        </h2>
        {player && <p class="caption">{t("Played by {name}", { name: player })}</p>}
        {character && (
          <p class="caption">{[character.pronouns, describe(character)].filter(Boolean).join(" · ")}</p>
        )}
      </div>
    </div>
  );
}

function Month({ session }: { session: Table }) {
  const end = session.prompt("end_year");
  return (
    <>
      <ActivityCards session={session} />
      <details class="haven-more">
        <summary>{t("Character sheets")}</summary>
        <CharacterSheets session={session} />
      </details>
      {end && (
        <Button variant="quiet" icon={FlagTriangleRight} onClick={() => openPrompt(end)}>
          {t("End the year early…")}
        </Button>
      )}
    </>
  );
}
