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
import type { Seat } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { NameField } from "../../ui/fields/NameField";
import { isolated } from "../../ui/words";
import { sittingHere } from "../HandOver";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";
import { presenceOf } from "../seats/Seats";
import { MenuItem, pick } from "./MenuItem";

type Props = ScreenProps & { seat: Seat };

const STANDING: Record<string, string> = {
  here: "is here.",
  "not here": "is not connected just now.",
  away: "is marked as away, so the table answers for them.",
  left: "has left, and the seat is vacant.",
  "stand-in": "is a stand-in, played by the server from small tables of ideas.",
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
      <Button type="submit">Save</Button>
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
          label="Move to another device"
          note="A private link or QR code for this seat."
          onPick={() => openPanel({ name: "seatLink" })}
        />
        {seat.away && <MenuItem icon={Sun} label="I am back" onPick={() => pick(session, "come_back")} />}
        {started && !seat.away && !session.ended.value && (
          <MenuItem
            icon={Moon}
            label="Step away for a while"
            note="The table answers for you until you come back."
            onPick={() => pick(session, "mark_away", { seat: seat.id })}
          />
        )}
        <MenuItem
          icon={LogOut}
          label="Forget this seat on this device"
          note="The seat stays yours. You need its link, or a player to let you back in."
          confirm="Forget it here"
          onPick={() => token && session.release(token)}
        />
        <MenuItem
          icon={DoorOpen}
          label="Leave for good"
          note="The others go on without you."
          confirm="Leave the game"
          onPick={() => pick(session, "leave")}
        />
      </div>
    </>
  );
}

function OtherSeat({ session, seat }: Props) {
  const values = { seat: seat.id };
  const started = session.started.value;
  const playing = started && !session.ended.value && !seat.left && !seat.companion;
  const here = sittingHere(session).find((each) => each.seat.id === seat.id);
  return (
    <div class="menu">
      {here && (
        <MenuItem
          icon={Smartphone}
          label={`I am ${isolated(seat.name)}`}
          onPick={() => session.sitAs(here.token)}
        />
      )}
      {playing && (
        <MenuItem
          icon={BellRing}
          label={`Nudge ${isolated(seat.name)}`}
          onPick={() => pick(session, "nudge", values, `You nudged ${isolated(seat.name)}.`)}
        />
      )}
      {playing && !seat.away && (
        <MenuItem
          icon={Moon}
          label={`Mark ${isolated(seat.name)} as away`}
          note="They are told, and the table gives the least committal answers for them until they return."
          confirm="Mark as away"
          onPick={() => pick(session, "mark_away", values)}
        />
      )}
      {seat.left && (
        <MenuItem
          icon={UserPlus}
          label="Seat a stand-in here"
          onPick={() => pick(session, "add_companion", values)}
        />
      )}
      {(!started || (seat.companion && !seat.left)) && (
        <MenuItem
          icon={UserMinus}
          label={`Remove ${isolated(seat.name)}`}
          confirm="Remove the seat"
          onPick={() => pick(session, "remove_seat", values)}
        />
      )}
    </div>
  );
}

export function SeatMenu({ session, id }: ScreenProps & { id: string }) {
  const seat = session.seat(id);
  const you = session.you.value;
  if (!seat) return <p>This seat has been removed.</p>;
  if (id === you) return <OwnSeat session={session} seat={seat} />;
  return (
    <>
      <div class="seat-standing">
        <Avatar seat={seat} size={40} />
        <p>
          <bdi>{seat.name}</bdi> {STANDING[presenceOf(session, seat)]}
          {session.awaited.value.includes(id) && " Play is waiting for them."}
        </p>
      </div>
      {you && <OtherSeat session={session} seat={seat} />}
    </>
  );
}
