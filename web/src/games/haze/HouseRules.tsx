import { closePanel } from "../../table/panels";
import { type Props, terms } from "./props";

const SUMMARIES: Record<string, string> = {
  challenges: "Set Fact against Fact, and roll.",
  last_round: "An empty bowl brings on the end.",
};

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
      <p class="caption">These are ours, not the rulebook’s. Everyone is asked before one is switched.</p>
      {Object.entries(terms.house_rules).map(([rule, title]) => (
        <button
          key={rule}
          type="button"
          role="switch"
          aria-checked={Boolean(on[rule])}
          aria-disabled={!open}
          onClick={(event) => propose(rule, event)}
        >
          <span>
            <b>{title}</b> <span class="caption">{SUMMARIES[rule]}</span>
          </span>
          <span class="haze-switch" aria-hidden="true">
            {on[rule] ? "On" : "Off"}
          </span>
        </button>
      ))}
    </div>
  );
}
