import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../sync/session";

/** The server forgets a hold that is not renewed. A hidden tab's timers may run only once a minute. */
const RENEW_MS = 20_000;

/** Asks the table's stand-ins to make no move while `holding`. */
export function useHoldStandIns(session: Session, holding: boolean): void {
  const needed = holding && session.seats.value.some((seat) => seat.companion && !seat.left);
  useLayoutEffect(() => {
    if (!needed) return;
    const hold = () => session.sendLive({ kind: "hold" });
    // A new socket is told who is here, and may be the first that can carry the hold.
    const stop = session.here.subscribe(hold);
    const renewing = setInterval(hold, RENEW_MS);
    return () => {
      stop();
      clearInterval(renewing);
      session.sendLive({ kind: "hold", done: true });
    };
  }, [session, needed, session.you.value]);
}
