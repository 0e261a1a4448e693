/** The steps that are made by tapping Facts and Bonds. */

import { Dices, Link2, Swords, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { language, phrase, t } from "../../../language/translate";
import { focusMove } from "../../../prompts/focus";
import { MoveButton, ProseLine } from "../../../prompts/MoveBar";
import { Button, IconButton } from "../../../ui/Button";
import { type Aim, clear, type Pair, putDown, tab } from "../play/choosing";
import { longest, type Props, worded } from "../props";

const ASKS: Record<Aim["action"], [first: string, second?: string]> = {
  increase_fact: [phrase("Choose the Fact to strengthen.")],
  decrease_fact: [phrase("Choose the Fact to weaken.")],
  increase_bond: [phrase("Choose the Bond, or a theme of yours, to strengthen.")],
  decrease_bond: [phrase("Choose the Bond to weaken.")],
  establish_bond: [
    phrase("Choose a Fact of yours to start from."),
    phrase("Now choose the Fact to tie it to."),
  ],
  challenge: [
    phrase("Choose the Fact of yours that challenges."),
    phrase("Now choose the Fact to set it against."),
  ],
};

export function Aiming({ session, aim }: Props & { aim: Aim }) {
  useEffect(() => {
    const first = document.querySelector<HTMLElement>('main [data-aimed="true"]');
    first?.focus({ preventScroll: tab.peek() === "web" });
  }, [aim]);
  return (
    <div class="haze-aiming">
      <p role="status">
        {t((aim.from && ASKS[aim.action][1]) || ASKS[aim.action][0])}{" "}
        {aim.action === "increase_fact" && session.view.value.warning}
      </p>
      <Button onClick={clear}>{t("Cancel")}</Button>
    </div>
  );
}

function Ends({ from, to, name, children }: Pair & { name: string; children: ComponentChildren }) {
  useEffect(() => focusMove(), []);
  return (
    <fieldset class="haze-ends" aria-label={name}>
      {children}
      <div>
        <p dir="auto">{worded(from.text)}</p>
        <p dir="auto">{worded(to.text)}</p>
      </div>
      <IconButton icon={X} label={t("Cancel")} onClick={putDown} />
    </fieldset>
  );
}

/** A third tap on the board just goes on to the next Fact. */
export function NewBond({ session, ...pair }: Props & Pair) {
  const { prompt, from, to } = pair;
  const label = session.stepDraft(prompt, "label");
  return (
    <>
      <Ends {...pair} name={t("A new Bond")}>
        <Link2 size={20} />
      </Ends>
      <ProseLine label={t("What joins them")} draft={label} maxLength={longest(prompt, "label")} />
      <MoveButton
        session={session}
        prompt={prompt}
        values={() => ({ from: from.id, to: to.id, label: label.value })}
      >
        {t("Tie them")} <small>{t("you pay 1")}</small>
      </MoveButton>
    </>
  );
}

export function NewChallenge({ session, ...pair }: Props & Pair) {
  const { prompt, from, to } = pair;
  const stakes = session.stepDraft(prompt, "stakes");
  const [own, other] = [from.strength ?? 0, to.strength ?? 0];
  const chance = (session.view.value.odds[own - other] ?? 0).toLocaleString(language.value, {
    minimumFractionDigits: 1,
  });
  return (
    <>
      <Ends {...pair} name={t("A new Challenge")}>
        <Swords size={20} />
      </Ends>
      <p class="caption haze-odds" role="status">
        {t("{chance}% that you win, with +{own} against +{other}.", { chance, own, other })}
      </p>
      <ProseLine label={t("What is at stake")} draft={stakes} maxLength={longest(prompt, "stakes")} />
      <MoveButton
        session={session}
        prompt={prompt}
        icon={Dices}
        values={() => ({ fact: from.id, against: to.id, stakes: stakes.value })}
      >
        {t("Roll for it")}
      </MoveButton>
    </>
  );
}
