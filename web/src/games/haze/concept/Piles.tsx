import { ArrowLeft, ArrowRight, Sparkles } from "lucide-preact";
import { t } from "../../../language/translate";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { phone } from "../../../ui/media";
import { type Haze, nameOf, type Props, terms } from "../props";
import { openQuestion } from "./Compromise";
import { editTheme } from "./Themes";

const places = () => [...Array(terms.full_buy_in).keys()];

/** Includes commands that are not yet acknowledged, so that quick taps add up. */
function ownBuyIn(session: Haze): number {
  const you = session.you.value;
  const unsent = session.unsent.value.findLast((each) => each.action === "buy_in" && each.seat === you);
  return Number(unsent?.values.tokens ?? session.view.value.buy_in[you ?? ""] ?? 0);
}

function buyIn(session: Haze, tokens: number): void {
  if (session.prompt("buy_in") && tokens >= 0 && tokens <= terms.full_buy_in)
    session.send("buy_in", { tokens });
}

export function OwnPiles({ session }: Props) {
  if (!session.you.value) return null;
  const bought = ownBuyIn(session);
  return (
    <div class="haze-piles">
      <button type="button" onClick={() => buyIn(session, ownBuyIn(session) - 1)}>
        <b>{t("Reserve {tokens}", { tokens: terms.full_buy_in - bought })}</b>{" "}
        <span class="caption">{t("your doubts")}</span>
      </button>
      <button type="button" onClick={() => buyIn(session, ownBuyIn(session) + 1)}>
        <b>{t("Buy-in {tokens}", { tokens: bought })}</b>{" "}
        <span class="caption">{t("how ready you are")}</span>
      </button>
      {places().map((n) => (
        <span
          key={n}
          class={n < bought ? "haze-stacked in" : "haze-stacked"}
          style={{ "--level": n < bought ? n : terms.full_buy_in - 1 - n, "--n": n }}
        />
      ))}
    </div>
  );
}

export function BuyInButtons({ session }: Props) {
  if (!session.prompt("buy_in")) return null;
  const bought = ownBuyIn(session);
  const full = bought === terms.full_buy_in;
  const move = (by: number) => () => buyIn(session, ownBuyIn(session) + by);
  return (
    <>
      <Button icon={ArrowLeft} repeats aria-disabled={!bought} onClick={move(-1)}>
        {t("Take one back")}
      </Button>
      {session.view.value.themes.length ? (
        <Button
          variant={full || openQuestion(session) ? "soft" : "primary"}
          repeats
          aria-disabled={full}
          onClick={move(1)}
        >
          {full ? t("You are all in") : t("Put one in")} {!full && <ArrowRight size={20} />}
        </Button>
      ) : (
        <Button variant="primary" icon={Sparkles} onClick={() => editTheme(session, 1)}>
          {t("Name a theme")}
        </Button>
      )}
    </>
  );
}

export function EveryonesPiles({ session }: Props) {
  const piles = Object.entries(session.view.value.buy_in);
  const you = session.you.value;
  return (
    <table class="haze-table haze-all-piles">
      <thead>
        <tr>
          <th scope="col">{phone.value && you ? t("The others") : t("At the table")}</th>
          <th scope="col">{t("Reserve")}</th>
          <th scope="col">{t("Buy-in")}</th>
        </tr>
      </thead>
      <tbody>
        {piles
          .filter(([seat]) => !phone.value || seat !== you)
          .map(([seat, bought]) => (
            <tr key={seat}>
              <th scope="row">
                <span class="row">
                  <Avatar seat={session.seat(seat)} /> <bdi>{nameOf(session, seat)}</bdi>
                </span>
              </th>
              <td>
                {terms.full_buy_in - bought}
                {places().map((n) => (
                  <span
                    key={n}
                    class="haze-coin"
                    style={{
                      "--in": Number(n < bought),
                      "--place": n < bought ? n : terms.full_buy_in - 1 - n,
                    }}
                  />
                ))}
              </td>
              <td>{bought}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
