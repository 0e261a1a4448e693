import type { Seat } from "../protocol/types.gen";
import { SEAT_COLOURS } from "./colours";
import { initial } from "./text/words";

interface Props {
  seat: Pick<Seat, "name" | "colour" | "character"> | undefined;
  size?: number;
  awaited?: boolean;
  /** Read the name aloud: for an avatar that has no name written beside it. */
  named?: boolean;
}

export function Avatar({ seat, size = 24, awaited, named }: Props) {
  if (!seat) return null;
  const { fill, text } = SEAT_COLOURS[seat.colour];
  return (
    <span
      class={awaited ? "avatar awaited" : "avatar"}
      style={{ "--size": `calc(${size} * var(--px))`, background: fill, color: text }}
      role="img"
      aria-label={seat.name}
      aria-hidden={!named}
      title={named ? seat.name : undefined}
    >
      <i translate={false}>{initial(seat.character || seat.name)}</i>
    </span>
  );
}
