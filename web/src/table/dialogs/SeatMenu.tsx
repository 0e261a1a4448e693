import { useSignal } from "@preact/signals";
import {
  BellRing,
  DoorOpen,
  KeyRound,
  LogOut,
  Moon,
  Smartphone,
  Sun,
  UserMinus,
  UserPlus,
} from "lucide-preact";
import { phrase, t } from "../../language/translate";
import type { Seat } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { NameField } from "../../ui/fields/NameField";
import { sittingHere } from "../HandOver";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";
import { type Presence, presenceOf } from "../seats/Seats";
import { MenuItem, pick } from "./MenuItem";

type Props = ScreenProps & { seat: Seat };

const STANDING: Record<Presence, string> = {
  here: phrase("{name} is here."),
  absent: phrase("{name} is not connected just now."),
  away: phrase("{name} is marked as away, so the table answers for them."),
  left: phrase("{name} has left, and the seat is vacant."),
  standIn: phrase("{name} is a stand-in, played by the server from small tables of ideas."),
};

function Rename({ session, seat }: Props) {
  const name = useSignal(seat.name);
  const colour = useSignal(seat.colour);
  const taken = session.seats.value.filter((each) => each.id !== seat.id).map((each) => each.colour);
  function save(event: Event) {
    event.preventDefault();
    pick(session, "rename", { name: name.value, colour: colour.value });
  }
  return (
    <form class="stack" onSubmit={save}>
      <NameField
        name={name}
        colour={colour.value}
        taken={taken}
        onColour={(next) => {
          colour.value = next;
        }}
      />
      <Button type="submit">{t("Save")}</Button>
    </form>
  );
}

function OwnSeat({ session, seat }: Props) {
  const started = session.started.value;
  const token = session.token.value;
  return (
    <>
      {!started && <Rename session={session} seat={seat} />}
      <div class="menu">
        <MenuItem
          icon={KeyRound}
          label={t("Move to another device")}
          note={t("A private link or QR code for this seat.")}
          onPick={() => openPanel({ name: "seatLink" })}
        />
        {seat.away && (
          <MenuItem icon={Sun} label={t("I am back")} onPick={() => pick(session, "come_back")} />
        )}
        {started && !seat.away && !session.ended.value && (
          <MenuItem
            icon={Moon}
            label={t("Step away for a while")}
            note={t("The table answers for you until you come back.")}
            onPick={() => pick(session, "mark_away", { seat: seat.id })}
          />
        )}
        <MenuItem
          icon={LogOut}
          label={t("Forget this seat on this device")}
          note={t("The seat stays yours. You need its link, or a player to let you back in.")}
          confirm={t("Forget it here")}
          onPick={() => token && session.release(token)}
        />
        <MenuItem
          icon={DoorOpen}
          label={t("Leave for good")}
          note={t("The others go on without you.")}
          confirm={t("Leave the game")}
          onPick={() => pick(session, "leave")}
        />
      </div>
    </>
  );
}

function OtherSeat({ session, seat }: Props) {
  const { name } = seat;
  const values = { seat: seat.id };
  const started = session.started.value;
  const playing = started && !session.ended.value && !seat.left && !seat.companion;
  const here = sittingHere(session).find((each) => each.seat.id === seat.id);
  return (
    <div class="menu">
      {here && (
        <MenuItem
          icon={Smartphone}
          label={t("I am {name}", { name })}
          onPick={() => session.sitAs(here.token)}
        />
      )}
      {playing && (
        <MenuItem
          icon={BellRing}
          label={t("Nudge {name}", { name })}
          onPick={() => pick(session, "nudge", values, t("You nudged {name}.", { name }))}
        />
      )}
      {playing && !seat.away && (
        <MenuItem
          icon={Moon}
          label={t("Mark {name} as away", { name })}
          note={t(
            "They are told, and the table gives the least committal answers for them until they return.",
          )}
          confirm={t("Mark as away")}
          onPick={() => pick(session, "mark_away", values)}
        />
      )}
      {seat.left && (
        <MenuItem
          icon={UserPlus}
          label={t("Seat a stand-in here")}
          onPick={() => pick(session, "add_companion", values)}
        />
      )}
      {(!started || (seat.companion && !seat.left)) && (
        <MenuItem
          icon={UserMinus}
          label={t("Remove {name}", { name })}
          confirm={t("Remove the seat")}
          onPick={() => pick(session, "remove_seat", values)}
        />
      )}
    </div>
  );
}

export function SeatMenu({ session, id }: ScreenProps & { id: string }) {
  const seat = session.seat(id);
  const you = session.you.value;
  if (!seat) return <p>{t("This seat has been removed.")}</p>;
  if (id === you) return <OwnSeat session={session} seat={seat} />;
  return (
    <>
      <div class="seat-standing">
        <Avatar seat={seat} size={40} />
        <p>
          {t(STANDING[presenceOf(session, seat)], { name: seat.name })}
          {session.awaited.value.includes(id) && ` ${t("Play is waiting for them.")}`}
        </p>
      </div>
      {you && <OtherSeat session={session} seat={seat} />}
    </>
  );
}
