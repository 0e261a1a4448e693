/** Learning of a table's sequel, and going there. The first table is never written to, so the page asks. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { CreatedTable, Sequel } from "../../protocol/types.gen";
import { request, url } from "../../sync/http";
import { heldSeats, holdSeat, takeSeat } from "../../sync/seats/seatTokens";
import type { Session } from "../../sync/session";

const ASK_EVERY = 5000;

export const sequel = signal<string | null>(null);

const pathOf = (session: Session) => `api/tables/${session.table}/sequel`;

export function useSequelWatch(session: Session): void {
  useEffect(() => {
    async function ask() {
      if (document.hidden || !session.online.peek()) return;
      const found = await request<Sequel>(pathOf(session), { token: session.token.peek() }).catch(() => null);
      if (found) sequel.value = found.table;
    }
    ask();
    const timer = setInterval(ask, ASK_EVERY);
    return () => clearInterval(timer);
  }, [session]);
}

/** Makes the sequel unless there is one, and takes every seat of this device to it. */
export async function goOn(session: Session, game?: string): Promise<void> {
  const token = session.token.peek();
  const { table } = await request<CreatedTable>(pathOf(session), { token, body: { game } });
  // A seat that has moved to another device there since keeps its newer token.
  if (!heldSeats(table).length) {
    for (const each of session.held.peek()) if (each.seat) holdSeat(table, each.token, each.seat);
    if (token) takeSeat(table, token);
  }
  location.assign(url(`t/${table}`));
}
