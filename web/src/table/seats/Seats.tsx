import { useEffect, useRef } from "preact/hooks";
import { t, tc } from "../../language/translate";
import type { Seat } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { Avatar } from "../../ui/Avatar";
import { phone, sideways, wide } from "../../ui/media";
import { isolated } from "../../ui/text/words";
import type { ScreenProps } from "../screens";
import { seatChoice } from "./choosing";
import "./seats.css";

function isConnected(session: Session, seat: Seat): boolean {
  return session.here.value.includes(seat.id) || seat.id === session.you.value;
}

export type Presence = "left" | "standIn" | "away" | "here" | "absent";

export function presenceWord(presence: Presence | "awaited"): string {
  return {
    left: tc("presence", "left"),
    standIn: tc("presence", "stand-in"),
    away: tc("presence", "away"),
    here: tc("presence", "here"),
    absent: tc("presence", "not here"),
    awaited: tc("presence", "awaited"),
  }[presence];
}

export function presenceOf(session: Session, seat: Seat): Presence {
  if (seat.left) return "left";
  if (seat.companion) return "standIn";
  if (seat.away) return "away";
  return isConnected(session, seat) ? "here" : "absent";
}

const playsAnother = ({ character, name }: Seat) => Boolean(character) && character !== name;

function wordFor(session: Session, seat: Seat, awaited: boolean): string {
  const presence = presenceOf(session, seat);
  if (seat.left || seat.away || seat.companion) return presenceWord(presence);
  if (session.ended.value && presence === "absent") return "";
  return session.doing.value[seat.id] || presenceWord(awaited ? "awaited" : presence);
}

export function Seats({ session, onPick }: ScreenProps & { onPick?: (seat: string) => void }) {
  const seats = session.seats.value;
  const Tag = onPick ? "button" : "div";
  const awaitedSeats = session.started.value ? session.awaited.value : [];
  const inView = awaitedSeats.find((id) => id === session.you.value) ?? awaitedSeats[0];
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current
      ?.querySelector(`[data-seat="${inView}"]`)
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [inView, sideways.value]);
  // Crowded seats have their words under the avatar, and tight ones have no room for "(you)".
  const room = (wide.value ? 5 : 4) - (seats.some(playsAnother) ? (wide.value ? 1 : 2) : 0);
  const crowded = !sideways.value && seats.length > room;
  const tight = crowded || sideways.value || (phone.value && seats.length >= room);
  return (
    <ul
      ref={list}
      class={`seats ${crowded ? "crowded" : ""} ${tight ? "tight" : ""}`}
      aria-label={t("Players")}
    >
      {seats.map((seat) => {
        const awaited = awaitedSeats.includes(seat.id);
        const presence = presenceWord(presenceOf(session, seat));
        const word = wordFor(session, seat, awaited);
        const absent = !session.ended.value && !seat.companion && !isConnected(session, seat);
        const choice = onPick && seatChoice.value?.seats.includes(seat.id) ? seatChoice.value : undefined;
        const chosen = choice?.chosen === seat.id;
        const unsaid = [awaited && presenceWord("awaited"), presence].filter((each) => each && each !== word);
        return (
          <li
            key={seat.id}
            class={awaited && awaitedSeats.length === 1 ? "alone" : undefined}
            data-seat={seat.id}
          >
            <Tag
              class={`seat ${awaited ? "awaited" : ""} ${absent ? "absent" : ""} ${choice ? "offered" : ""}`}
              aria-pressed={choice && chosen}
              title={choice && !chosen ? choice.purpose : `${isolated(seat.name)}: ${presence}`}
              onClick={() => (choice && !chosen ? choice.choose(seat.id) : onPick?.(seat.id))}
            >
              <Avatar seat={seat} size={phone.value || crowded ? 26 : 30} awaited={awaited} />
              <span class="seat-words">
                <span class="seat-name">
                  <bdi translate={false}>{seat.character || seat.name}</bdi>
                  {playsAnother(seat) && (
                    <>
                      {" "}
                      <bdi class="seat-player" translate={false}>
                        {seat.name}
                      </bdi>
                    </>
                  )}
                  {seat.id === session.you.value && <span class="seat-you"> {t("(you)")}</span>}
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
