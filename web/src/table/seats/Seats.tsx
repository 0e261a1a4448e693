import type { Seat } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { Avatar } from "../../ui/Avatar";
import { phone } from "../../ui/media";
import type { ScreenProps } from "../screens";
import "./seats.css";

function isConnected(session: Session, seat: Seat): boolean {
  return session.here.value.includes(seat.id) || seat.id === session.you.value;
}

export function presenceOf(session: Session, seat: Seat): string {
  if (seat.left) return "left";
  if (seat.companion) return "stand-in";
  if (seat.away) return "away";
  return isConnected(session, seat) ? "here" : "not here";
}

function wordFor(session: Session, seat: Seat, awaited: boolean): string {
  const presence = presenceOf(session, seat);
  if (seat.left || seat.away || seat.companion) return presence;
  if (session.ended.value && presence === "not here") return "";
  return session.doing.value[seat.id] || (awaited ? "awaited" : presence);
}

export function Seats({ session, onPick }: ScreenProps & { onPick?: (seat: string) => void }) {
  const seats = session.seats.value;
  const Tag = onPick ? "button" : "div";
  return (
    <ul class={seats.length > (phone.value ? 4 : 5) ? "seats crowded" : "seats"} aria-label="Players">
      {seats.map((seat) => {
        const awaited = session.started.value && session.awaited.value.includes(seat.id);
        const presence = presenceOf(session, seat);
        const word = wordFor(session, seat, awaited);
        const absent = !session.ended.value && !seat.companion && !isConnected(session, seat);
        const unsaid = [awaited && "awaited", presence].filter((each) => each && each !== word);
        return (
          <li key={seat.id}>
            <Tag
              class={`seat ${awaited ? "awaited" : ""} ${absent ? "absent" : ""}`}
              title={`${seat.name}: ${presence}`}
              onClick={() => onPick?.(seat.id)}
            >
              <Avatar seat={seat} size={phone.value ? 26 : 30} awaited={awaited} />
              <span class="seat-words">
                <span class="seat-name">
                  <bdi>{seat.name}</bdi>
                  {seat.id === session.you.value && <span class="seat-you"> (you)</span>}
                </span>{" "}
                <span class="seat-word">{word}</span>
                <span class="visually-hidden">{unsaid.map((each) => `, ${each}`).join("")}</span>
              </span>
            </Tag>
          </li>
        );
      })}
    </ul>
  );
}
