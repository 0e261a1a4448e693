import { t } from "../../../language/translate";
import { colourOf } from "../play/Sheets";
import type { Props } from "../props";
import { Bowl, Coins } from "../Tokens";

/** What there is to spend, above a phone's move. */
export function Pools({ session }: Props) {
  const { group_potential, player_potential, phase } = session.view.value;
  const you = session.you.value;
  if (phase !== "play") return null;
  const own = you ? player_potential[you] : undefined;
  return (
    <div class="haze-pools">
      <Bowl tokens={group_potential} />
      <p>
        <b>{t("{tokens} in the bowl", { tokens: group_potential })}</b>{" "}
        <span class="caption">{t("Group Potential")}</span>
      </p>
      {you && own !== undefined && (
        <p data-haze={`potential-${you}`}>
          <b>
            <Coins count={own} colour={colourOf(session, you)} /> {own}
          </b>{" "}
          <span class="caption">{t("Your Potential")}</span>
        </p>
      )}
    </div>
  );
}
