import { useEffect } from "preact/hooks";
import { messageOf, request, url } from "../../sync/http";
import { randomId } from "../../sync/ids";
import { checkedSeatLink, type SeatLink, seatLinkIn } from "../../sync/seats/seatLinks";
import { takeSeat } from "../../sync/seats/seatTokens";
import type { Session } from "../../sync/session";
import { toast } from "../../ui/messages";
import { closePanel } from "../panels";

export function goToSeat({ table, token }: SeatLink): void {
  takeSeat(table, token);
  location.assign(url(`t/${table}`));
}

/** Sits down by a pasted link, and withdraws this device's knock so that nobody is asked about it. */
export function sitByLink(session: Session, link: SeatLink): void {
  if (link.table !== session.table) {
    goToSeat(link);
    return;
  }
  const knock = session.pending.peek() && session.token.peek();
  session.sitAs(link.token);
  closePanel();
  if (!knock || knock === link.token) return;
  session.release(knock);
  const body = { id: randomId(), action: "leave" };
  request(`api/tables/${link.table}/commands`, { token: knock, body }).catch(messageOf);
}

/** For someone with no seat, a seat link works wherever on the page it is pasted, the name field too. */
export function usePastedSeatLink(session: Session): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData("text") ?? "";
      if (session.you.peek() || !seatLinkIn(text)) return;
      event.preventDefault();
      checkedSeatLink(text).then(
        (link) => sitByLink(session, link),
        (error) => toast(messageOf(error)),
      );
    }
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, [session]);
}
