import { t } from "../../language/translate";
import type { StillProps } from "../../table/screens";
import { worded } from "./props";
import { Bowl, total } from "./Tokens";
import type { View } from "./view.gen";
import { StillWeb } from "./web/Web";

/** For the replay and the big screen: the concept until there is a Fact, and then the web. */
export function Still(props: StillProps<View>) {
  const { facts, concept, themes, buy_in, group_potential } = props.view;
  if (facts.length) {
    return (
      <div class="haze-live-web">
        <StillWeb {...props} />
        <p class="haze-still-bowl">
          <Bowl tokens={group_potential} /> {t("{tokens} in the bowl", { tokens: group_potential })}
        </p>
      </div>
    );
  }
  const bought = total(Object.values(buy_in));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long concept scrolls, and holds no control
    <section class="haze-opening" aria-label={t("The concept")} tabIndex={0}>
      <Bowl tokens={bought} />
      <p class="caption">{t("{tokens} bought in", { tokens: bought })}</p>
      {Object.entries(concept).map(
        ([note, text]) =>
          text && (
            <p key={note} class="haze-still-note" dir="auto">
              {text}
            </p>
          ),
      )}
      <p class="row">
        {themes.map((theme) => (
          <span key={theme.slot} class="haze-theme">
            <bdi>{worded(theme.name)}</bdi> {theme.cost}
          </span>
        ))}
      </p>
    </section>
  );
}
