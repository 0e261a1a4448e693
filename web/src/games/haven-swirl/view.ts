/** Names for the parts of the generated view, and ways to look seats up in it. */

import type { Seat } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import type { Find, Reveal, View } from "./view.gen";

export type Table = Session<View>;
export type Hand = Reveal["hands"][string];
export type Result = Reveal["results"][string];
export type Direction = Find["direction"];
export type Distance = Find["distance"];
export type Spot = Pick<Find, "direction" | "distance">;

export function nameOf(session: Table, seat: string | null | undefined): string {
  return session.seat(seat)?.name ?? "Someone";
}

export function ownersOf(view: View, seats: readonly Seat[], sector: number | undefined): Seat[] {
  const ids = view.sectors[sector ?? -1] ?? [];
  return ids.flatMap((id) => seats.find((seat) => seat.id === id) ?? []);
}
