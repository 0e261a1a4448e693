import { Swords } from "lucide-preact";
import { t } from "../../../language/translate";
import { Avatar } from "../../../ui/Avatar";
import { Chip } from "../../../ui/Chip";
import { factOf, type Props, worded } from "../props";
import { Dice, total } from "../Tokens";
import { Folding } from "./Folding";

/** The dice of a Challenge whose outcome has yet to be told. */
export function ChallengeNotice({ session }: Props) {
  const view = session.view.value;
  const challenge = view.challenge;
  if (!challenge?.open) return null;
  const { seats, facts, strengths, rolls, winner, stakes } = challenge;
  return (
    <Folding icon={Swords} title={t("A Challenge")} gist={stakes} open>
      <section class="haze-notice haze-rolling" aria-label={t("The Challenge")}>
        {rolls.length > 1 && <p class="caption">{t("The dice were rolled again after a tie.")}</p>}
        {stakes && (
          <p class="haze-clamped">
            <b>{t("At stake:")}</b> <bdi>{stakes}</bdi>
          </p>
        )}
        {seats.map((seat, side) => {
          const faces = rolls.at(-1)?.[seat] ?? [];
          const adds = strengths[side] ?? 0;
          return (
            <div key={seat} class="haze-side">
              <bdi class="haze-fact-text haze-clamped">{worded(factOf(view, facts[side])?.text)}</bdi>
              <span class="haze-roll">
                <Avatar seat={session.seat(seat)} named />
                <Dice faces={faces} beat={side} /> +{adds} = <b>{total(faces) + adds}</b>
                <Chip tone={seat === winner ? "win" : "lose"}>
                  {seat === winner ? t("Wins") : t("Loses")}
                </Chip>
              </span>
            </div>
          );
        })}
      </section>
    </Folding>
  );
}
