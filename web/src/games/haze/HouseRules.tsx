import { phrase, t, tc } from "../../language/translate";
import { closePanel } from "../../table/panels";
import type { Props } from "./props";

const RULES = [
  { rule: "challenges", title: phrase("Challenges"), summary: phrase("Set Fact against Fact, and roll.") },
  { rule: "last_round", title: phrase("Last round"), summary: phrase("An empty bowl brings on the end.") },
];

export function HouseRules({ session }: Props) {
  const on = session.view.value.house_rules;
  const open = session.prompt("propose_house_rule");
  function propose(rule: string, event: MouseEvent) {
    if (!open || event.detail > 1) return;
    closePanel();
    session.send(open.action, { rule });
  }
  return (
    <div class="haze-house-rules">
      <p class="caption">
        {t("These are ours, not the rulebook’s. Everyone is asked before one is switched.")}
      </p>
      {RULES.map(({ rule, title, summary }) => (
        <button
          key={rule}
          type="button"
          role="switch"
          aria-checked={Boolean(on[rule])}
          aria-disabled={!open}
          onClick={(event) => propose(rule, event)}
        >
          <span>
            <b>{t(title)}</b> <span class="caption">{t(summary)}</span>
          </span>
          <span class="haze-switch" aria-hidden="true">
            {on[rule] ? tc("switch", "On") : tc("switch", "Off")}
          </span>
        </button>
      ))}
    </div>
  );
}
