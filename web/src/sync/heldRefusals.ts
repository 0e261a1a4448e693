/** Refusals that wait for their own seat, so that one player's words are never shown to another. */

import { forget, keysUnder, recall, remember } from "../storage/stored";
import { toast } from "../ui/messages";
import type { Parcel } from "./commandQueue";
import { heldSeats } from "./seatTokens";

interface Returned {
  seat: string | null;
  notice: string;
}

export function keepForSeat(table: string, { id, seat, values }: Parcel, reason: string): void {
  const words = typeof values.text === "string" ? `\nYou had written: ${values.text}` : "";
  const notice = `A move that you made earlier was not taken. ${reason}${words}`;
  remember(`returned:${table}:${id}`, { seat, notice } satisfies Returned);
}

/** Someone who has lost their seat gets their words too, unless another player sits at this device. */
export function giveBack(table: string, you: string | null): void {
  const present = you ? [you] : heldSeats(table).flatMap((each) => each.seat ?? []);
  for (const key of keysUnder(`returned:${table}:`)) {
    const returned = recall<Returned>(key);
    if (!returned || (returned.seat && present.some((seat) => seat !== returned.seat))) continue;
    forget(key);
    toast(returned.notice, { stays: true });
  }
}
