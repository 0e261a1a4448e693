import { useSignal } from "@preact/signals";
import { KeyRound } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { phrase, t } from "../../language/translate";
import { markSeatLinkOffered, wasSeatLinkOffered } from "../../sync/seats/seatLinks";
import type { Session } from "../../sync/session";
import { Button } from "../../ui/Button";
import { openPanel, panel } from "../panels";
import type { ScreenProps } from "../screens";

/** In play, it waits until the player has settled in, and then for a lull of their own. */
const SETTLED_AFTER = 180_000;
const LULL = 8000;
/** An offer that went sooner, as when the game started, has not been read. */
const READ_AFTER = 15_000;

export const OFFER = {
  title: phrase("Coming back another evening?"),
  note: phrase(
    "Browsers forget, and the address may change. Your private seat link always gets you back in.",
  ),
};

/** Whether to offer the seat link now, and the buttons to do it with. It is offered once at each table. */
function useOffer(session: Session, calm: boolean) {
  const answered = useSignal(wasSeatLinkOffered(session.table));
  const shown = calm && !answered.value && !!session.you.value;
  function close() {
    markSeatLinkOffered(session.table);
    answered.value = true;
  }
  useEffect(() => {
    if (!shown) return;
    let read = false;
    const timer = setTimeout(() => {
      read = true;
      markSeatLinkOffered(session.table);
    }, READ_AFTER);
    return () => {
      clearTimeout(timer);
      if (read) answered.value = true;
    };
  }, [shown]);
  function accept() {
    close();
    openPanel({ name: "seatLink" });
  }
  return (
    shown && (
      <>
        <Button icon={KeyRound} onClick={accept}>
          {t("Keep my seat link")}
        </Button>
        <Button variant="quiet" onClick={close}>
          {t("No thanks")}
        </Button>
      </>
    )
  );
}

/** On sitting down in the lobby. Whoever made the table is busy inviting, and gets the offer in play. */
export function SeatLinkOffer({ session }: ScreenProps) {
  const invited = useMemo(() => session.seats.peek()[0]?.id !== session.you.peek(), [session]);
  const buttons = useOffer(session, invited);
  if (!buttons) return null;
  return (
    <section class="card stack">
      <h2>{t(OFFER.title)}</h2>
      <p>{t(OFFER.note)}</p>
      <div class="row">{buttons}</div>
    </section>
  );
}

/** For whoever missed the lobby's offer: while the table waits for somebody else. */
export function useOfferInPlay(session: Session) {
  const lull = useSignal(false);
  const idle =
    session.started.value &&
    session.online.value &&
    !session.ended.value &&
    !session.paused.value &&
    !session.questions.value.length &&
    !session.prompts.value.some((prompt) => prompt.needed) &&
    !panel.value;
  useEffect(() => {
    lull.value = false;
    if (!idle || wasSeatLinkOffered(session.table)) return;
    const wait = Math.max(LULL, SETTLED_AFTER - performance.now());
    const timer = setTimeout(() => (lull.value = true), wait);
    return () => clearTimeout(timer);
  }, [idle]);
  return useOffer(session, idle && lull.value);
}
