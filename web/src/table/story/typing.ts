import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Session } from "../../sync/session";

export const TYPING_EVERY = 2500;
const TYPING_LASTS = 4000;

/** Gives the other seats that are typing for an action. */
export function useTypists(session: Session): (action: string) => string[] {
  const actions = useSignal<Record<string, unknown>>({});
  useEffect(() => {
    const timers = new Map<string, number>();
    function set(seat: string, action?: unknown) {
      if (actions.peek()[seat] !== action) actions.value = { ...actions.peek(), [seat]: action };
    }
    return session.onLive((seat, live) => {
      if (live.kind !== "typing" || (live.done && actions.peek()[seat] !== live.action)) return;
      clearTimeout(timers.get(seat));
      set(seat, live.done ? undefined : live.action);
      timers.set(seat, setTimeout(set, TYPING_LASTS, seat));
    });
  }, [session, actions]);
  return (action) => Object.keys(actions.value).filter((seat) => actions.value[seat] === action);
}

/** Tells the others of this seat's typing, no more often than they need. */
export function useTyping(session: Session, action: string): { typed(): void; done(): void } {
  return useMemo(() => {
    let toldAt = 0;
    return {
      typed() {
        if (Date.now() - toldAt < TYPING_EVERY) return;
        toldAt = Date.now();
        session.sendLive({ kind: "typing", action });
      },
      done() {
        toldAt = 0;
        session.sendLive({ kind: "typing", action, done: true });
      },
    };
  }, [session, action]);
}
