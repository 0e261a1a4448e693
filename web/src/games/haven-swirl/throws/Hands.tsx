/** Sealing a hand, and seeing who else has. */

import { Dices, EyeOff, HandFist, Lock } from "lucide-preact";
import { t, tc } from "../../../language/translate";
import { MoveButton } from "../../../prompts/MoveBar";
import type { Prompt } from "../../../protocol/types.gen";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { HAND_ICONS } from "../icons";
import type { Asked } from "../moves/parts";
import { plan } from "../screenState";
import { inStandInsScene } from "../standIns";
import { term } from "../terms";
import { type Hand, nameOf, type Table } from "../view";
import { putRevealAway } from "./showing";
import "./throws.css";

const HANDS = Object.keys(HAND_ICONS) as Hand[];

function anyHand(): Hand {
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  return HANDS[chance % HANDS.length] ?? "rock";
}

const hasSealed = (session: Table) => Boolean(session.view.value.throw?.hand) || session.sending("throw");

/** Whether the hands are on offer without being asked for. */
export function picksNow(session: Table, prompt: Prompt): boolean {
  return !hasSealed(session) && (prompt.needed || inStandInsScene(session));
}

function NoThrow({ session }: { session: Table }) {
  if (!session.prompt("conclude")) return null;
  return (
    <Button class="haven-no-throw" variant="quiet" onClick={() => plan(session, "conclude")}>
      {t("No throw")}
    </Button>
  );
}

function adviceFor(session: Table): string {
  const { throw: open, focus } = session.view.value;
  if (inStandInsScene(session))
    return t("{name} waits for you. Tap a hand when it’s in doubt.", { name: nameOf(session, focus) });
  if (session.prompt("conclude")) return t("When it’s in doubt, tap a hand to seal it.");
  return open?.throwers.length === 2
    ? t("One tap seals it, hidden until both are in.")
    : t("One tap seals it, hidden until all are in.");
}

export function Hands({ session, prompt }: Asked) {
  // On a shared device, whoever looks again may not be the one who sealed.
  const sealed = session.held.value.length > 1 ? undefined : session.view.value.throw?.hand;
  const seal = {
    session,
    prompt,
    onClick() {
      putRevealAway();
      plan(session, null);
    },
  };
  return (
    <>
      <div class="haven-picked">
        <EyeOff size={16} />
        <p class="caption">{adviceFor(session)}</p>
        <NoThrow session={session} />
      </div>
      <fieldset class="haven-hands" aria-label={tc("throw", "Your hand")}>
        {HANDS.map((hand, number) => (
          <MoveButton
            key={hand}
            {...seal}
            variant="plain"
            icon={HAND_ICONS[hand]}
            aria-pressed={sealed ? hand === sealed : undefined}
            data-autofocus={(sealed ? hand === sealed : number === 0) || undefined}
            values={() => ({ hand })}
          >
            {term("hands", hand)}
          </MoveButton>
        ))}
        <MoveButton {...seal} variant="soft" icon={Dices} values={() => ({ hand: anyHand() })}>
          {t("Pick for me")}
        </MoveButton>
      </fieldset>
    </>
  );
}

/** For a hand that is sealed already, or that nobody is waiting for yet. */
export function HandsOrNot({ session }: Asked) {
  const sealed = hasSealed(session);
  return (
    <>
      <Button icon={sealed ? Lock : HandFist} onClick={() => plan(session, "throw")}>
        {sealed ? t("Sealed. Change it?") : t("Seal a hand ahead")}
      </Button>
      {sealed && <NoThrow session={session} />}
    </>
  );
}

/** A fist for each thrower, which fills in once their hand is sealed. */
export function Fists({ session }: { session: Table }) {
  const open = session.view.value.throw;
  if (!open?.sealed.length) return null;
  return (
    <ul class="haven-fists card" aria-label={tc("throw", "Hands")}>
      {open.throwers.map((seat) => {
        const sealed = open.sealed.includes(seat);
        const name = nameOf(session, seat);
        return (
          <li key={seat} class={sealed ? "sealed" : ""}>
            <HandFist size={18} />
            <Avatar seat={session.seat(seat)} size={17} />
            <span class="visually-hidden">
              {sealed ? t("{name}: sealed", { name }) : t("{name}: not yet", { name })}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
