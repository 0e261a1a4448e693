import { CircleMinus, CirclePlus, Link2, Lock, type LucideIcon, Sunset, Swords } from "lucide-preact";
import { phrase, t, tn } from "../../../../language/translate";
import { closePanel, openPanel } from "../../../../table/panels";
import { Button } from "../../../../ui/Button";
import { phone } from "../../../../ui/media";
import { toast } from "../../../../ui/messages";
import { HouseRules } from "../../HouseRules";
import type { Haze, Props } from "../../props";
import { Bowl, total } from "../../Tokens";
import { type Aim, aimOf, clear, takeAim, whyNotNow } from "../choosing";
import { Picked } from "../Picked";
import { RoundLinks } from "./RoundLinks";

type Action = Aim["action"];

const MOVES: Record<Action, [icon: LucideIcon, title: string, price: string]> = {
  increase_fact: [CirclePlus, phrase("Strengthen a Fact"), phrase("costs 1")],
  decrease_fact: [CircleMinus, phrase("Weaken a Fact"), phrase("frees 1")],
  establish_bond: [Link2, phrase("New Bond"), phrase("costs 1")],
  increase_bond: [CirclePlus, phrase("Strengthen a Bond"), phrase("costs 1")],
  decrease_bond: [CircleMinus, phrase("Weaken a Bond"), phrase("refunds 1")],
  challenge: [Swords, phrase("Challenge"), phrase("house rule")],
};

function begin(session: Haze, action: Action): void {
  const prompt = session.prompt(action);
  const aimed = aimOf(session)?.action === action;
  clear();
  closePanel();
  if (!prompt) toast(whyNotNow(session) || (session.view.value.blocked[action] ?? ""));
  else if (!aimed) takeAim(session, action);
}

function Move({ session, action }: Props & { action: Action }) {
  const [icon, title, price] = MOVES[action];
  const reason = session.prompt("pass") && session.view.value.blocked[action];
  const Icon = reason ? Lock : icon;
  return (
    <button
      type="button"
      class="haze-move"
      aria-disabled={!session.prompt(action)}
      data-blocked={Boolean(reason)}
      data-begun={aimOf(session)?.action === action}
      onClick={(event) => event.detail > 1 || begin(session, action)}
    >
      <Icon size={18} /> <b>{t(title)}</b> <span class="caption">{t(price)}</span>{" "}
      {reason && <span class="caption haze-why">{reason}</span>}
    </button>
  );
}

function Moves({ session }: Props) {
  const moves = (...actions: Action[]) =>
    actions.map((action) => <Move key={action} session={session} action={action} />);
  return (
    <>
      <h3 class="eyebrow ruled">{t("Facts · the bowl pays")}</h3>
      {moves("increase_fact", "decrease_fact")}
      <h3 class="eyebrow ruled">{t("Bonds · you pay")}</h3>
      {moves("establish_bond", "increase_bond", "decrease_bond")}
      <div class="haze-rail-foot">
        {session.view.value.house_rules.challenges && moves("challenge")}
        <details>
          <summary>{t("The ending and house rules")}</summary>
          <Button
            variant="soft"
            icon={Sunset}
            disabled={!session.prompt("propose_ending")}
            onClick={() => {
              closePanel();
              session.send("propose_ending");
            }}
          >
            {t("Propose the ending")}
          </Button>
          <HouseRules session={session} />
        </details>
      </div>
    </>
  );
}

export function PlayRail({ session }: Props) {
  const { group_potential, facts, phase } = session.view.value;
  const spent = total(facts.map((fact) => fact.rating));
  const playing = phase === "play" && session.you.value;
  return (
    <div class="haze-rail">
      <div class="haze-group">
        <Bowl tokens={group_potential} />
        <h3>{t("Group Potential: {tokens}", { tokens: group_potential })}</h3>
        <p class="caption">
          {spent
            ? tn(spent, "{count} more sits on Facts", "{count} more sit on Facts")
            : t("The bowl pays for Facts")}
        </p>
      </div>
      {!phone.value && <Picked session={session} />}
      {playing && <Moves session={session} />}
      <RoundLinks session={session} />
      {phase !== "play" && (
        <>
          <h3 class="eyebrow ruled">{t("Looking back")}</h3>
          <Button onClick={() => openPanel({ name: "replay" })}>{t("Watch the web grow")}</Button>
          <Button onClick={() => openPanel({ name: "storybook" })}>{t("Read the story")}</Button>
        </>
      )}
    </div>
  );
}
