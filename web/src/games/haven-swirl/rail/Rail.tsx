import { Check, FlagTriangleRight, SlidersHorizontal } from "lucide-preact";
import { openPrompt } from "../../../table/panels";
import type { ScreenProps } from "../../../table/screens";
import { Button } from "../../../ui/Button";
import { isolated } from "../../../ui/words";
import { describe } from "../terms";
import { nameOf, playerOf, type Table } from "../view";
import type { View } from "../view.gen";
import { ActivityCards } from "./ActivityCards";
import { CharacterSheets } from "./CharacterSheets";
import { YearWheel } from "./YearWheel";
import "./rail.css";

const SETTING_UP: [View["phase"], string][] = [
  ["characters", "Characters"],
  ["arrival", "Who came first"],
  ["encounters", "Reasons to stay"],
  ["house", "The house"],
  ["spiral", "The land"],
  ["resources", "Plenty and want"],
];

const ENDING: Partial<Record<View["phase"], string>> = {
  retrospective: "Looking back",
  outlook: "The year to come",
  ended: "The year is told",
};

export function Rail({ session }: ScreenProps<View>) {
  const view = session.view.value;
  const step = SETTING_UP.findIndex(([phase]) => phase === view.phase);
  const change = session.prompt("set_options");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard.
    <div class="haven-rail" tabIndex={0}>
      {step >= 0 ? <Steps current={step} /> : <YearWheel session={session} />}
      {view.focus ? (
        <Month session={session} focus={view.focus} />
      ) : (
        <>
          {step < 0 && <h2 class="haven-rail-title">{ENDING[view.phase]}</h2>}
          <CharacterSheets session={session} />
        </>
      )}
      {change && (
        <Button variant="quiet" icon={SlidersHorizontal} onClick={() => openPrompt(change)}>
          Options: {view.months.length} months
        </Button>
      )}
    </div>
  );
}

function Steps({ current }: { current: number }) {
  return (
    <div>
      <h2 class="haven-rail-title">Before the year</h2>
      <ol class="haven-steps">
        {SETTING_UP.map(([phase, title], step) => (
          <li
            key={phase}
            class={step < current ? "done" : ""}
            aria-current={step === current ? "step" : undefined}
          >
            <span class="haven-step-mark">
              {step < current ? <Check size={14} role="img" aria-label="Done" /> : step + 1}
            </span>
            {title}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Month({ session, focus }: { session: Table; focus: string }) {
  const character = session.view.value.characters[focus];
  const player = playerOf(session, focus);
  const end = session.prompt("end_year");
  return (
    <>
      <div class="haven-focus">
        <h2 class="haven-rail-title">{nameOf(session, focus)}’s month</h2>
        {character && (
          <p class="caption">
            {[character.pronouns, player && `Played by ${isolated(player)}`, describe(character)]
              .filter(Boolean)
              .join(" · ")}
          </p>
        )}
      </div>
      <ActivityCards session={session} />
      <details class="haven-more">
        <summary>Character sheets</summary>
        <CharacterSheets session={session} />
      </details>
      {end && (
        <Button variant="quiet" icon={FlagTriangleRight} onClick={() => openPrompt(end)}>
          End the year early…
        </Button>
      )}
    </>
  );
}
