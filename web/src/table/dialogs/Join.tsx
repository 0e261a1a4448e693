import { t } from "../../language/translate";
import type { NewSeat, Seat } from "../../protocol/types.gen";
import { askForSeat, usualColour, usualName, withStableIds } from "../../sync/seats/joining";
import type { Session } from "../../sync/session";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { freeColour, NameField } from "../../ui/fields/NameField";
import { Problem, useRequest } from "../../ui/problems";
import { PasteSeatLink } from "../../ui/share/PasteSeatLink";
import { closePanel } from "../panels";
import type { ScreenProps } from "../screens";
import { sitByLink } from "../seats/returning";
import "../../prompts/fields.css";
import "./dialogs.css";

/** Asks for a seat, once however often it is called. `then` gets the token and, unless it must be admitted, the seat. */
export function useAsking(session: Session, then: (token: string, seat?: string) => void) {
  const { run, problem } = useRequest();
  const { table } = session;
  const ask = (player: NewSeat) =>
    run(async () => {
      const joined = await withStableIds([table, player], (ids) => askForSeat(table, player, ids.token));
      then(joined.token, joined.seat);
    });
  return { ask, problem: <Problem text={problem.value} /> };
}

export function JoinForm({ session }: ScreenProps) {
  const { ask, problem } = useAsking(session, (token) => {
    session.sitAs(token);
    closePanel();
  });
  const seats = session.seats.value;
  const started = session.started.value;
  const taken = seats.map((seat) => seat.colour);
  const colour = freeColour(usualColour.value, taken);
  const held = seats.filter((seat) => !seat.left && !seat.companion);
  const vacant = seats.filter((seat) => seat.left);

  function sit(event: Event) {
    event.preventDefault();
    ask({ name: usualName.value, colour });
  }

  const claim = (seat: Seat, label: string, name: string) => (
    <Button key={seat.id} onClick={() => ask({ name, claim: seat.id })}>
      <Avatar seat={seat} /> {label}
    </Button>
  );
  const returning = held.length > 0 && (
    <div class="field">
      {/* The dialog starts here, or a phone's keyboard would hide the way back into a seat. */}
      <p data-autofocus={started || undefined} tabIndex={-1}>
        <b>{t("Already playing here?")}</b>{" "}
        <span class="caption">{t("Ask for your seat, and a player or the host lets you in.")}</span>
      </p>
      <div class="row">
        {held.map((seat) => claim(seat, t("I am {name}", { name: seat.name }), seat.name))}
      </div>
    </div>
  );

  return (
    <div class="stack join">
      {started && returning}
      {started && <PasteSeatLink onSeat={(link) => sitByLink(session, link)} />}
      {!session.ended.value && (
        <form class="stack" onSubmit={sit}>
          <NameField
            label={started ? t("New here? Your name") : t("Your name")}
            name={usualName}
            colour={colour}
            taken={taken}
            onColour={(next) => {
              usualColour.value = next;
            }}
          />
          <Button type="submit" variant="primary">
            {started ? t("Ask to join") : t("Sit down")}
          </Button>
          {vacant.map((seat) =>
            claim(
              seat,
              t("Take over {name}’s seat", { name: seat.name }),
              usualName.value.trim() || seat.name,
            ),
          )}
        </form>
      )}
      {problem}
      {!started && returning}
      <p class="caption">{t("Or stay as you are, and watch.")}</p>
    </div>
  );
}
