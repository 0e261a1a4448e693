/** Refusals that wait for their own seat, so that one player's words are never shown to another. */

import { forget, keysUnder, recall, remember } from "../../storage/stored";
import { heldSeats } from "../seatTokens";
import type { Messages } from "../session";
import type { QueuedCommand } from "./commandQueue";

interface HeldRefusal {
  seat: string | null;
  notice: string;
}

export function holdRefusal(table: string, { id, seat, values }: QueuedCommand, reason: string): void {
  const words = typeof values.text === "string" ? `\nYou had written: ${values.text}` : "";
  const notice = `A move that you made earlier was not taken. ${reason}${words}`;
  remember(`returned:${table}:${id}`, { seat, notice } satisfies HeldRefusal);
}

/** Someone who has lost their seat gets their words too, unless another player sits at this device. */
export function showHeldRefusals(table: string, you: string | null, messages: Messages): void {
  const present = you ? [you] : heldSeats(table).flatMap((each) => each.seat ?? []);
  for (const key of keysUnder(`returned:${table}:`)) {
    const returned = recall<HeldRefusal>(key);
    if (!returned || (returned.seat && present.some((seat) => seat !== returned.seat))) continue;
    forget(key);
    messages.toast(returned.notice, { stays: true });
  }
}
