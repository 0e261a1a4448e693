import { t, tc, tn } from "../../../language/translate";
import { Avatar } from "../../../ui/Avatar";
import { Chip } from "../../../ui/Chip";
import { nameOf, type Props, worded } from "../props";
import { Bowl, Dice, total } from "../Tokens";

/** The start of play: the Buy-ins pour in, the themes are paid, and the dice land. */
export function Opening({ session }: Props) {
  const { buy_in, themes, rolls, order } = session.view.value;
  const poured = total(Object.values(buy_in));
  const players = Object.keys(rolls[0] ?? {});
  const beat = (round: number, place: number) => 4 + round * (players.length + 1) + place;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when many play, and holds no control
    <section class="haze-opening haze-rolling" aria-label={t("Play begins")} tabIndex={0}>
      <Bowl tokens={poured} />
      <h3>{tn(poured, "{count} token to build a world from", "{count} tokens to build a world from")}</h3>
      <p class="row haze-paid">
        {t("Everyone has paid")}
        {themes.map((theme) => (
          <span key={theme.slot} class="haze-theme">
            <bdi>{worded(theme.name)}</bdi> {theme.cost}
          </span>
        ))}
      </p>
      <ol class="card" aria-label={t("The roll for turn order")}>
        {players.map((seat, place) => (
          <li key={seat}>
            <span class="haze-sheet-name">
              <Avatar seat={session.seat(seat)} />
              <span class="haze-roller">
                <bdi>{nameOf(session, seat)}</bdi>
                {seat === order[0] && (
                  <span class="haze-on-beat" style={{ "--n": beat(rolls.length, 0) }}>
                    <Chip tone="ember">{tc("turn order", "First")}</Chip>
                  </span>
                )}
              </span>
            </span>
            <div>
              {rolls.map(
                ({ [seat]: faces }, round) =>
                  faces && (
                    <p key={round} class="haze-roll haze-on-beat" style={{ "--n": beat(round, place) }}>
                      {round > 0 && <span class="caption">{t("tied, so")}</span>}
                      <Dice faces={faces} beat={beat(round, place)} /> <b>{total(faces)}</b>
                    </p>
                  ),
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
