import { useSignal, useSignalEffect } from "@preact/signals";
import { EyeOff } from "lucide-preact";
import { useRef } from "preact/hooks";
import { t } from "../language/translate";
import type { Seat } from "../protocol/types.gen";
import { forget, recall, remember } from "../storage/stored";
import type { Session } from "../sync/session";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { namesOf } from "./frame/Banners";
import type { ScreenProps } from "./screens";

interface Sitting {
  seat: Seat;
  token: string;
}

/** The seats at this device, in seating order. */
export function sittingHere(session: Session): Sitting[] {
  return session.seats.value.flatMap((seat) => {
    const held = session.held.value.find((each) => each.seat === seat.id);
    return held && !seat.left && !seat.companion ? [{ seat, token: held.token }] : [];
  });
}

/** The other seats at this device that the game or a question waits for. */
export function awaitedHere(session: Session): Sitting[] {
  const awaited = session.awaited.value;
  return sittingHere(session).filter(
    ({ seat }) => seat.id !== session.you.value && awaited.includes(seat.id),
  );
}

/** What was sealed, and at which step of play. */
interface Cover {
  seat: string;
  command: string;
  prompt: string;
  step: string;
  /** Nobody else was awaited, so the reveal may come at once. */
  last: boolean;
  /** The prompt stayed open once answered, so its closing is the reveal. */
  changeable?: boolean;
}

function stepOf(session: Session): string {
  return `${session.topic_id.value} ${session.moment.value.id}`;
}

/** A cover for the secret that is being sent. */
function coverFor(session: Session): Cover | undefined {
  const seat = session.you.value;
  const prompt = session.prompts.value.find((each) => each.sealed);
  const sent = session.unsent.value.findLast((each) => each.seat === seat && each.prompt === prompt?.id);
  const last = session.awaited.value.every((each) => each === seat);
  if (!seat || !prompt || !sent || sittingHere(session).length < 2) return undefined;
  return { seat, command: sent.id, prompt: prompt.id, step: stepOf(session), last };
}

/** The cover as it should be now: none once the device is handed over or the reveal has come. */
function followed(session: Session, cover: Cover): Cover | undefined {
  const open = session.prompts.value.some((each) => each.id === cover.prompt);
  // 1.0.0 stored the topic's title in place of its id.
  const sameStep = [stepOf(session), `${session.topic.value} ${session.moment.value.id}`].includes(
    cover.step,
  );
  const revealed = !sameStep || ((cover.changeable || cover.last) && !open && !session.paused.value);
  if (revealed || cover.seat !== session.you.value) return undefined;
  const taken = !session.unsent.value.some((each) => each.id === cover.command);
  return open && taken && !cover.changeable ? { ...cover, changeable: true } : cover;
}

/** On a shared device, hides the table from the moment that a secret is sealed until the next player has it. */
export function HandOver({ session }: ScreenProps) {
  const key = `seen:${session.table}:cover` as const;
  const cover = useSignal(recall<Cover>(key));
  const lastCovered = useRef("");

  function lift() {
    cover.value = undefined;
  }

  useSignalEffect(() => {
    const fresh = coverFor(session);
    if (fresh && fresh.command !== lastCovered.current) {
      lastCovered.current = fresh.command;
      cover.value = fresh;
    }
    cover.value &&= followed(session, cover.value);
    if (cover.value) remember(key, cover.value);
    else forget(key);
  });

  if (!cover.value) return null;
  const name = session.seat(cover.value.seat)?.name ?? "";
  const next = awaitedHere(session)[0];
  const others = session.awaited.value.filter((seat) => seat !== session.you.value);
  return (
    <Dialog
      class="hand-over"
      title={next ? t("Pass the device to {name}", { name: next.seat.name }) : t("Sealed")}
      locked
      onClose={lift}
    >
      {next ? <Avatar seat={next.seat} size={96} /> : <EyeOff size={64} />}
      <p>
        {t("{name}’s choice is sealed and hidden.", { name })}{" "}
        {!next && others.length > 0 && t("Waiting for {names}.", { names: namesOf(session, others) })}
      </p>
      {next && (
        <Button key={next.token} variant="primary" data-autofocus onClick={() => session.sitAs(next.token)}>
          {t("I am {name}", { name: next.seat.name })}
        </Button>
      )}
      <Button variant="quiet" onClick={lift}>
        {t("Back to {name}’s screen", { name })}
      </Button>
    </Dialog>
  );
}
