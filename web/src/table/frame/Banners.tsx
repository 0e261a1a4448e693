import { useSignal } from "@preact/signals";
import {
  Armchair,
  BookDown,
  ChevronDown,
  ChevronUp,
  CloudOff,
  Dices,
  DoorOpen,
  Feather,
  HandFist,
  KeyRound,
  type LucideIcon,
  Moon,
  Pause,
  Users,
} from "lucide-preact";
import { type ComponentChildren, createPortal } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Prompt, Question } from "../../protocol/types.gen";
import type { KeptWords, Session } from "../../sync/session";
import { Button, IconButton } from "../../ui/Button";
import { topmostDialog } from "../../ui/Dialog";
import { PasteSeatLink } from "../../ui/share/PasteSeatLink";
import { counted, isolated, listed, withNamesIsolated } from "../../ui/words";
import { openPanel, openPrompt, panel } from "../panels";
import type { ScreenProps } from "../screens";
import { sitByLink, usePastedSeatLink } from "../seats/returning";
import { OFFER, useOfferInPlay } from "../seats/SeatLinkOffer";
import "./banners.css";

interface BannerProps {
  icon: LucideIcon;
  title: string;
  note?: string;
  /** It can be tucked away to give the board its room, and a button of this name brings it back. */
  folded?: string;
  children?: ComponentChildren;
}

function Banner({ icon: Icon, title, note, folded, children }: BannerProps) {
  const tucked = useSignal(false);
  return (
    <div class={tucked.value ? "card banner tucked" : "card banner"}>
      <Icon size={22} />
      {!tucked.value && (
        <p>
          <b>{title}</b> {note && <span class="caption">{note}</span>}
        </p>
      )}
      {folded && (
        <IconButton
          icon={tucked.value ? ChevronDown : ChevronUp}
          label={tucked.value ? folded : "Tuck this away"}
          onClick={() => {
            tucked.value = !tucked.value;
          }}
        />
      )}
      {children && !tucked.value && <div class="row">{children}</div>}
    </div>
  );
}

export function namesOf(session: Session, seats: readonly string[]): string {
  return listed(seats.flatMap((id) => session.seat(id)?.name ?? []));
}

/** A game's proposal may be named like any action of the table. */
const tableAction = ({ action, proposal }: Question) => (proposal ? null : action);
const isSeatRequest = (question: Question) =>
  ["join", "claim"].some((each) => each === tableAction(question));

function promptFor(session: Session, question: Question): Prompt | undefined {
  return session.prompts.value.find((prompt) => prompt.id === question.id);
}

/** Whose answer a claim still waits for, once another player has said yes to it. */
function holderAsked(session: Session, question: Question): string {
  return tableAction(question) === "claim" && question.agreed.length
    ? namesOf(session, question.awaited)
    : "";
}

function QuestionBanner({ session, question }: ScreenProps & { question: Question }) {
  const { id, text, asker, awaited } = question;
  const yours = promptFor(session, question);
  const seatRequest = isSeatRequest(question);
  const deleting = tableAction(question) === "delete_table";
  const askedBy = asker && asker !== session.you.value && session.seat(asker)?.name;
  const others = awaited.length ? `Waiting for ${namesOf(session, awaited)}.` : "Waiting for the others.";
  const note = yours ? (askedBy ? `${isolated(askedBy)} asks.` : "") : others;
  const holder = holderAsked(session, question);
  if (holder && !yours) {
    return (
      <Banner
        icon={DoorOpen}
        title={`Another device asks for ${holder}’s seat.`}
        note={`${holder} is connected, and is being asked.`}
        folded="Show the open question"
      />
    );
  }
  return (
    <Banner
      icon={seatRequest ? DoorOpen : Users}
      title={withNamesIsolated(yours?.title ?? text)}
      note={note}
      folded="Show the open question"
    >
      {deleting && panel.value?.name !== "storybook" && (
        <Button icon={BookDown} onClick={() => openPanel({ name: "storybook" })}>
          Keep a copy
        </Button>
      )}
      {yours && (
        <>
          <Button onClick={() => session.send("answer", { agree: false }, id)}>
            {seatRequest ? "Turn away" : "Decline"}
          </Button>
          <Button variant="primary" onClick={() => session.send("answer", { agree: true }, id)}>
            {seatRequest ? "Let them in" : deleting ? "Delete it" : "Agree"}
          </Button>
        </>
      )}
      {asker !== null && asker === session.you.value && (
        <Button onClick={() => session.command("withdraw_question", { question: id })}>Withdraw</Button>
      )}
    </Banner>
  );
}

function Offline({ session }: ScreenProps) {
  const unsent = session.unsent.value.length;
  const kept = unsent ? `${counted(unsent, "move")} kept, to be sent` : "Whatever you do is kept, and sent";
  return <Banner icon={CloudOff} title="You are offline." note={`${kept} when the connection is back.`} />;
}

function SeatBanners({ session }: ScreenProps) {
  const token = session.token.value;
  const displaced = session.displaced.value;
  // A snapshot does not say which knock is this device's, so the holder is named only when there is one.
  const [knock, ...more] = session.questions.value.filter(isSeatRequest);
  const holder = knock && !more.length && holderAsked(session, knock);
  const note = holder
    ? `${holder}’s other device is still connected, and is being asked.`
    : session.here.value.length
      ? "A player at the table has to let you in."
      : "Nobody is at the table just now. Paste your seat link, or ask the host to let you in from the host page.";
  const offer = useOfferInPlay(session);
  usePastedSeatLink(session);
  const until =
    displaced && new Date(displaced.until * 1000).toLocaleDateString("en-GB", { dateStyle: "long" });
  return (
    <>
      {session.pending.value && token && (
        <Banner icon={DoorOpen} title="You have knocked." note={note}>
          {!session.here.value.length && <PasteSeatLink onSeat={(link) => sitByLink(session, link)} />}
          <Button onClick={() => session.command("leave")}>Never mind</Button>
        </Banner>
      )}
      {offer && (
        <Banner icon={KeyRound} {...OFFER}>
          {offer}
        </Banner>
      )}
      {displaced && (
        <Banner
          icon={Armchair}
          title="Your seat is now on another device."
          note={`If that was not you, you can take the seat back until ${until}.`}
        >
          <Button onClick={() => token && session.release(token)}>That was me</Button>
          <Button variant="primary" onClick={() => session.command("reclaim_seat")}>
            Take my seat back
          </Button>
        </Banner>
      )}
    </>
  );
}

function Away({ session }: ScreenProps) {
  if (!session.seat(session.you.value)?.away) return null;
  return (
    <Banner icon={Moon} title="You are marked as away." note="The table answers for you until you come back.">
      <Button variant="primary" onClick={() => session.command("come_back")}>
        I am back
      </Button>
    </Banner>
  );
}

function RealThrows({ session }: ScreenProps) {
  const hands = session.prompt("enter_hands", { ofTable: true });
  const dice = session.prompt("enter_dice", { ofTable: true });
  return (
    <>
      {hands && (
        <Banner icon={HandFist} title="Throw with real fists." note="Then anyone enters what was thrown.">
          <Button onClick={() => openPrompt(hands)}>{hands.title}</Button>
        </Banner>
      )}
      {dice && (
        <Banner icon={Dices} title="Roll real dice." note="Then enter what they show.">
          <Button onClick={() => session.send(dice.action, {}, dice.id)}>Roll for us</Button>
          <Button variant="primary" onClick={() => openPrompt(dice)}>
            {dice.title}
          </Button>
        </Banner>
      )}
    </>
  );
}

function Kept({ session, kept }: ScreenProps & { kept: KeptWords }) {
  const { notice, words, discard } = kept;
  const mayTell = words && session.you.value;
  const adding = useSignal(false);
  async function add() {
    if (adding.value) return;
    adding.value = true;
    if ((await session.command("narrate", { text: words })).ok) discard();
    adding.value = false;
  }
  return (
    <Banner icon={Feather} title={notice} folded={words ? "Show what you wrote" : undefined}>
      {words && (
        <textarea class="input banner-words" aria-label="What you wrote" dir="auto" readOnly value={words} />
      )}
      <Button onClick={discard}>{words ? "Discard" : "Dismiss"}</Button>
      {mayTell && (
        <Button variant="soft" aria-busy={adding.value} onClick={add}>
          Add it to the story
        </Button>
      )}
    </Banner>
  );
}

function Paused({ session, children }: ScreenProps & { children?: ComponentChildren }) {
  if (!session.paused.value) return null;
  return (
    <Banner icon={Pause} title="The game is paused." note="Nobody has to say why.">
      {children}
    </Banner>
  );
}

/** What a player must not miss while a dialog, such as a phone's story, hides the board. */
function Urgent({ session }: ScreenProps) {
  const asked = session.questions.value.filter((question) => promptFor(session, question));
  return (
    <div class="urgent" role="status" aria-atomic="false">
      <Paused session={session} />
      <Away session={session} />
      {asked.map((question) => (
        <QuestionBanner key={question.id} session={session} question={question} />
      ))}
    </div>
  );
}

/** Keeps an element's height while a pointer is down, so that what lies below does not move under a stroke. */
function useSteadyHeight() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const hold = () => ref.current?.style.setProperty("height", getComputedStyle(ref.current).height);
    const release = () => ref.current?.style.removeProperty("height");
    const ended = new AbortController();
    const options = { capture: true, signal: ended.signal };
    addEventListener("pointerdown", hold, options);
    for (const event of ["pointerup", "pointercancel", "contextmenu"])
      addEventListener(event, release, options);
    return () => ended.abort();
  }, []);
  return ref;
}

/** They have a row of their own above the board, so they cover no control, and they take nobody's focus. */
export function Banners({ session }: ScreenProps) {
  const row = useSteadyHeight();
  const dialog = topmostDialog.value;
  const [kept] = session.keptWords.value;
  const questions = session.pending.value ? [] : session.questions.value;
  return (
    <>
      <div ref={row} class="banners" role="status" aria-atomic="false">
        {!session.online.value && <Offline session={session} />}
        <Paused session={session}>
          {session.you.value && (
            <>
              <Button onClick={() => openPanel({ name: "safety" })}>Leave something out</Button>
              <Button variant="primary" onClick={() => session.command("resume", {}, { once: true })}>
                Play on
              </Button>
            </>
          )}
        </Paused>
        <SeatBanners session={session} />
        <Away session={session} />
        {questions.map((question) => (
          <QuestionBanner key={question.id} session={session} question={question} />
        ))}
        <RealThrows session={session} />
        {kept && <Kept key={kept.id} session={session} kept={kept} />}
      </div>
      {dialog && createPortal(<Urgent session={session} />, dialog)}
    </>
  );
}
