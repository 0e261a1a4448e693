import { ChevronDown } from "lucide-preact";
import { t, tc, tn } from "../../../language/translate";
import { Avatar } from "../../../ui/Avatar";
import { seatTint } from "../../../ui/colours";
import { Dialog } from "../../../ui/Dialog";
import { endsOf, type Haze, nameOf, type Props, worded } from "../props";
import { Coins } from "../Tokens";
import { aimOf, inSights, openSheet, tap } from "./choosing";
import { BondWords } from "./lists/Lists";

/** With more players than this, the strip leaves out the others' themes. */
const ROOM_FOR_SHEETS = 4;

type SeatProps = Props & { seat: string };

export function colourOf(session: Haze, seat: string): string | undefined {
  const colour = session.seat(seat)?.colour;
  return colour && seatTint(colour);
}

function ThemeChips({ session, seat, live }: SeatProps & { live?: boolean }) {
  const aim = aimOf(session);
  const chips = session.view.value.bonds
    .filter((bond) => bond.owner === seat)
    .map(({ id, theme, rating }) => {
      const words = (
        <>
          <bdi>{worded(theme)}</bdi> {rating}
        </>
      );
      return live ? (
        <button
          key={id}
          type="button"
          class="haze-theme"
          data-haze={id}
          data-aimed={aim ? inSights(session, aim, id) : undefined}
          onClick={(event) => event.detail > 1 || tap(session, id)}
        >
          {words}
        </button>
      ) : (
        <span key={id} class="haze-theme" data-haze={id}>
          {words}
        </span>
      );
    });
  return <div class="haze-sheet-themes">{chips}</div>;
}

function Potential({ session, seat }: SeatProps) {
  const tokens = session.view.value.player_potential[seat] ?? 0;
  return (
    <span class="haze-potential" data-haze={`potential-${seat}`}>
      <span>
        <span class="caption">{t("Potential")}</span> <b>{tokens}</b>
      </span>
      <Coins count={tokens} colour={colourOf(session, seat)} />
    </span>
  );
}

/** Under the web: the top of each player's sheet, in turn order. */
export function SheetStrip({ session }: Props) {
  const { order, turn, phase } = session.view.value;
  const crowded = order.length > ROOM_FOR_SHEETS;
  return (
    <ul class="haze-strip" data-crowded={crowded} aria-label={t("Players’ sheets")}>
      {order.map((seat) => (
        <li key={seat} class="card" aria-current={phase === "play" && seat === turn}>
          <button
            type="button"
            class="haze-sheet-top"
            aria-haspopup="dialog"
            onClick={() => {
              openSheet.value = seat;
            }}
          >
            <span class="haze-sheet-name">
              <Avatar seat={session.seat(seat)} /> <bdi>{nameOf(session, seat)}</bdi>
              {session.seat(seat)?.left && <span class="caption">{tc("has left the table", "left")}</span>}
            </span>
            <Potential session={session} seat={seat} />
          </button>
          {(!crowded || seat === session.you.value) && (
            <ThemeChips session={session} seat={seat} live={seat === session.you.value} />
          )}
        </li>
      ))}
    </ul>
  );
}

function Sheet({ session, seat }: SeatProps) {
  const view = session.view.value;
  const facts = view.facts.filter((fact) => fact.creator === seat);
  const bonds = view.bonds.filter((bond) => endsOf(view, bond).some((fact) => fact.creator === seat));
  return (
    <div class="haze-sheet">
      <ThemeChips session={session} seat={seat} />
      <h4 class="eyebrow ruled">{tn(facts.length, "{count} Fact", "{count} Facts")}</h4>
      {facts.map((fact) => (
        <p key={fact.id} class="haze-sheet-fact">
          <bdi class="haze-fact-text">{worded(fact.text)}</bdi> <b>{fact.rating || tc("Fact", "faded")}</b>
        </p>
      ))}
      {bonds.length > 0 && <h4 class="eyebrow ruled">{tn(bonds.length, "{count} Bond", "{count} Bonds")}</h4>}
      {bonds.map((bond) => (
        <BondWords key={bond.id} view={view} bond={bond} />
      ))}
    </div>
  );
}

export function SheetDialog({ session }: Props) {
  const seat = openSheet.value;
  const close = () => {
    openSheet.value = null;
  };
  if (!seat) return null;
  return (
    <Dialog title={tc("Haze", "{name}’s sheet", { name: nameOf(session, seat) })} onClose={close}>
      <Potential session={session} seat={seat} />
      <Sheet session={session} seat={seat} />
      <button type="button" class="button" onClick={close}>
        {t("Back to the table")}
      </button>
    </Dialog>
  );
}

export function SheetList({ session }: Props) {
  const { order, player_potential } = session.view.value;
  return (
    <ul class="haze-list" aria-label={t("Players’ sheets")}>
      {order.map((seat) => (
        <li key={seat} class="haze-row">
          <details open={seat === session.you.value}>
            <summary class="haze-sheet-name">
              <Avatar seat={session.seat(seat)} /> <bdi>{nameOf(session, seat)}</bdi>
              <span class="caption">{t("Potential {tokens}", { tokens: player_potential[seat] ?? 0 })}</span>
              <ChevronDown size={18} />
            </summary>
            <Sheet session={session} seat={seat} />
          </details>
        </li>
      ))}
    </ul>
  );
}
