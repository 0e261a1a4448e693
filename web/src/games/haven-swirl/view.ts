/** Names for the parts of the generated view, and ways to look seats up in it. */

import { t } from "../../language/translate";
import type { Seat } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { isolated } from "../../ui/text/words";
import type { Find, Reveal, View } from "./view.gen";

export type Table = Session<View>;
export type Hand = Reveal["hands"][string];
export type Result = Reveal["results"][string];
export type Direction = Find["direction"];
export type Distance = Find["distance"];
export type Spot = Pick<Find, "direction" | "distance">;

/** The name to say aloud: the character's, or else the player's. */
export function calledIn(view: View, seat: Seat): string {
  return view.characters[seat.id]?.name || seat.name;
}

/** As `calledIn`, and safe to put in a sentence whatever its direction. */
export function nameOf(session: Table, id: string | null | undefined): string {
  const seat = session.seat(id);
  return seat ? isolated(calledIn(session.view.value, seat)) : t("Someone");
}

/** The player's name, if the character has another. */
export function playerOf(session: Table, id: string | null | undefined): string | undefined {
  const seat = session.seat(id);
  return seat && calledIn(session.view.value, seat) !== seat.name ? seat.name : undefined;
}

/** "Old Bee (Bram)". */
export function bothNames(session: Table, id: string | null | undefined): string {
  const player = playerOf(session, id);
  return player ? `${nameOf(session, id)} (${isolated(player)})` : nameOf(session, id);
}

export function ownersOf(view: View, seats: readonly Seat[], sector: number | undefined): Seat[] {
  const ids = view.sectors[sector ?? -1] ?? [];
  return ids.flatMap((id) => seats.find((seat) => seat.id === id) ?? []);
}
