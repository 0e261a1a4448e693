/** How a game lets a player choose someone by tapping their seat. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export interface SeatChoice {
  /** The seats that may be tapped. Any other seat opens its menu as usual, and so does the chosen one. */
  seats: readonly string[];
  chosen?: string;
  /** What a tap does, such as "Begin a scene": the seat's tooltip, which screen readers also say. */
  purpose: string;
  choose: (seat: string) => void;
}

export const seatChoice = signal<SeatChoice | undefined>(undefined);

/** Offers the seats while the calling component is shown and `choice` is given. */
export function useSeatChoice(choice: SeatChoice | undefined): void {
  useLayoutEffect(() => {
    if (!choice) return;
    seatChoice.value = choice;
    return () => {
      if (seatChoice.peek() === choice) seatChoice.value = undefined;
    };
  }, [choice]);
}
