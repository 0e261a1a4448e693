import { t } from "../../language/translate";
import type { Rule } from "../../protocol/types.gen";
import { Chip } from "../../ui/Chip";
import "./rules.css";

export function Passages({ rules }: { rules: readonly Rule[] }) {
  return (
    <div class="stack passages">
      {rules.map((rule) => (
        <p key={rule.text} class={rule.source}>
          {rule.source === "ruling" && <Chip tone="tie">{t("Our ruling")}</Chip>}
          {rule.source === "house" && <Chip tone="lose">{t("Our house rule")}</Chip>}
          {rule.text}
          {rule.number && <span class="caption passage-number">{rule.number}</span>}
        </p>
      ))}
    </div>
  );
}
