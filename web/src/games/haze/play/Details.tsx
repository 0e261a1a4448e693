import { Flag, Link2, Lock, type LucideIcon, Minus, Pencil, Plus, Swords, UserRound } from "lucide-preact";
import { t, tc } from "../../../language/translate";
import { openPrompt } from "../../../table/panels";
import { Button } from "../../../ui/Button";
import { peopleIn } from "../cast";
import { blockedFor, bondsOf, endsOf, type Haze, nameOf, type Props, worded } from "../props";
import type { BondView, FactView } from "../view.gen";
import {
  about,
  type Change,
  change,
  joinable,
  offered,
  pairOf,
  pick,
  searching,
  takeAim,
  whyNotNow,
  whyUnpaired,
} from "./choosing";

interface ChangeProps extends Props {
  action: Change;
  id: string;
  icon: LucideIcon;
  verb: string;
  price: string;
}

function ChangeButton({ session, action, id, icon, verb, price }: ChangeProps) {
  const open = offered(session, action, id);
  return (
    <Button icon={icon} aria-disabled={!open} onClick={() => open && change(session, action, id)}>
      {verb} <span class="caption">{price}</span>
    </Button>
  );
}

function Reasons({ session, reasons }: Props & { reasons: (string | false | undefined)[] }) {
  const waiting = whyNotNow(session);
  return (
    <>
      {[...new Set(waiting ? [waiting] : reasons)].filter(Boolean).map((reason) => (
        <p key={reason} class="haze-reason">
          <Lock size={14} /> {reason}
        </p>
      ))}
    </>
  );
}

function ask(session: Haze, action: string, preset: Record<string, string>): void {
  const prompt = session.prompt(action);
  if (prompt) openPrompt(prompt, preset);
}

export function reword(session: Haze, fact: FactView): void {
  ask(session, "reword_fact", { fact: fact.id });
}

function OtherMoves({ session, fact }: Props & { fact: FactView }) {
  const { id } = fact;
  const joins = (action: string) =>
    !pairOf(session) && session.view.value.facts.some((other) => joinable(session, action, id, other.id));
  return (
    <div class="haze-other-moves">
      {joins("establish_bond") && (
        <Button variant="quiet" icon={Link2} onClick={() => takeAim(session, "establish_bond", id)}>
          {tc("verb", "Bond")}
        </Button>
      )}
      {joins("challenge") && (
        <Button variant="quiet" icon={Swords} onClick={() => takeAim(session, "challenge", id)}>
          {tc("verb", "Challenge")}
        </Button>
      )}
      {offered(session, "reword_fact", id) && (
        <Button variant="quiet" icon={Pencil} onClick={() => reword(session, fact)}>
          {t("Reword")}
        </Button>
      )}
      {offered(session, "object", id) && (
        <Button variant="quiet" icon={Flag} onClick={() => ask(session, "object", { fact: id })}>
          {tc("verb", "Object")}
        </Button>
      )}
    </div>
  );
}

/** Each name narrows the board to the Facts about that person. */
function People({ session, fact }: Props & { fact: FactView }) {
  function narrowTo(person: string) {
    about.value = person;
    searching.value = true;
    pick(null);
  }
  return (
    <div class="haze-other-moves">
      {peopleIn(session, fact).map(({ id, name }) => (
        <Button key={id} variant="quiet" icon={UserRound} onClick={() => narrowTo(id)}>
          {t("All about {name}", { name })}
        </Button>
      ))}
    </div>
  );
}

export function BondTag({ bond }: { bond: BondView }) {
  return (
    <>
      {bond.label && <bdi class="haze-bond-label">{bond.label}</bdi>}{" "}
      <b class="haze-bond-rating">{bond.rating}</b>
    </>
  );
}

export function FactDetails({ session, fact }: Props & { fact: FactView }) {
  const view = session.view.value;
  const bonds = bondsOf(view, fact.id);
  const { id } = fact;
  const blocked = blockedFor(view, fact);
  const noBond = (fact.rating > 0 && view.blocked.establish_bond) || whyUnpaired(session, fact);
  return (
    <div class="haze-details">
      {session.you.value && view.phase === "play" && (
        <>
          <div class="haze-changes">
            <ChangeButton
              {...{ session, id }}
              action="increase_fact"
              icon={Plus}
              verb={fact.rating ? t("Strengthen") : t("Revive")}
              price={t("costs 1")}
            />
            <ChangeButton
              {...{ session, id }}
              action="decrease_fact"
              icon={Minus}
              verb={t("Weaken")}
              price={t("frees 1")}
            />
          </div>
          {view.warning && offered(session, "increase_fact", id) && (
            <p class="haze-warning">{view.warning}</p>
          )}
          <Reasons
            session={session}
            reasons={[noBond, blocked.increase_fact ?? view.blocked.increase_fact, blocked.decrease_fact]}
          />
          <OtherMoves session={session} fact={fact} />
        </>
      )}
      <People session={session} fact={fact} />
      {bonds.length > 0 && (
        <ul class="haze-its-bonds" aria-label={t("Its Bonds")}>
          {bonds.map((bond) => {
            const other = endsOf(view, bond).find((end) => end.id !== id);
            return (
              <li key={bond.id}>
                <button type="button" onClick={() => other && pick(other.id)}>
                  <span class="haze-tag">
                    <BondTag bond={bond} />
                  </span>{" "}
                  <bdi>
                    {worded(other?.text)} {!other?.rating && <i>{t("(faded)")}</i>}
                  </bdi>
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

export function BondDetails({ session, bond }: Props & { bond: BondView }) {
  const view = session.view.value;
  const you = session.you.value;
  const { id, blocked = {} } = bond;
  if (!you || view.phase !== "play") return null;
  const refund =
    id in view.refunds ? t("1 to {name}", { name: nameOf(session, view.refunds[id]) }) : t("refunds 1");
  return (
    <div class="haze-details">
      <div class="haze-changes">
        <ChangeButton
          {...{ session, id }}
          action="increase_bond"
          icon={Plus}
          verb={t("Strengthen")}
          price={t("you pay 1")}
        />
        <ChangeButton
          {...{ session, id }}
          action="decrease_bond"
          icon={Minus}
          verb={t("Weaken")}
          price={refund}
        />
      </div>
      <Reasons
        session={session}
        reasons={[blocked.increase_bond ?? view.blocked.increase_bond, blocked.decrease_bond]}
      />
    </div>
  );
}
