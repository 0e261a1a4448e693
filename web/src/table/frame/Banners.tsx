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
import { language, t, tc, tn } from "../../language/translate";
import type { Prompt, Question } from "../../protocol/types.gen";
import type { KeptWords, Session } from "../../sync/session";
import { Button, IconButton } from "../../ui/Button";
import { topmostDialog } from "../../ui/Dialog";
import { PasteSeatLink } from "../../ui/share/PasteSeatLink";
import { listed, withNamesIsolated } from "../../ui/text/words";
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
          label={tucked.value ? folded : t("Tuck this away")}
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
  const others = awaited.length
    ? t("Waiting for {names}.", { names: namesOf(session, awaited) })
    : t("Waiting for the others.");
  const note = yours ? (askedBy ? t("{name} asks.", { name: askedBy }) : "") : others;
  const holder = holderAsked(session, question);
  if (holder && !yours) {
    return (
      <Banner
        icon={DoorOpen}
        title={t("Another device asks for {name}’s seat.", { name: holder })}
        note={t("{name} is connected, and is being asked.", { name: holder })}
        folded={t("Show the open question")}
      />
    );
  }
  return (
    <Banner
      icon={seatRequest ? DoorOpen : Users}
      title={withNamesIsolated(yours?.title ?? text)}
      note={note}
      folded={t("Show the open question")}
    >
      {deleting && panel.value?.name !== "storybook" && (
        <Button icon={BookDown} onClick={() => openPanel({ name: "storybook" })}>
          {t("Keep a copy")}
        </Button>
      )}
      {yours && (
        <>
          <Button onClick={() => session.send("answer", { agree: false }, id)}>
            {seatRequest ? t("Turn away") : t("Decline")}
          </Button>
          <Button variant="primary" onClick={() => session.send("answer", { agree: true }, id)}>
            {seatRequest ? t("Let them in") : deleting ? t("Delete it") : t("Agree")}
          </Button>
        </>
      )}
      {asker !== null && asker === session.you.value && (
        <Button onClick={() => session.command("withdraw_question", { question: id })}>
          {tc("a question", "Withdraw")}
        </Button>
      )}
    </Banner>
  );
}

function Offline({ session }: ScreenProps) {
  const unsent = session.unsent.value.length;
  const note = unsent
    ? tn(
        unsent,
        "{count} move kept, to be sent when the connection is back.",
        "{count} moves kept, to be sent when the connection is back.",
      )
    : t("Whatever you do is kept, and sent when the connection is back.");
  // A quick tunnel's address never comes back, and the seat is kept under it.
  if (session.you.value && location.hostname.endsWith(".trycloudflare.com")) {
    const moved = t("If the host sends a new invitation, paste your seat link there.");
    return (
      <Banner icon={CloudOff} title={t("You are offline.")} note={`${note} ${moved}`}>
        <Button icon={KeyRound} onClick={() => openPanel({ name: "seatLink" })}>
          {t("Keep my seat link")}
        </Button>
      </Banner>
    );
  }
  return <Banner icon={CloudOff} title={t("You are offline.")} note={note} />;
}

function PutOff({ session }: ScreenProps) {
  const why = session.putOff.value;
  if (!why || !session.unsent.value.length) return null;
  return <Banner icon={CloudOff} title={t("Your move is kept, but has not gone through yet.")} note={why} />;
}

function SeatBanners({ session }: ScreenProps) {
  const token = session.token.value;
  const displaced = session.displaced.value;
  // A snapshot does not say which knock is this device's, so the holder is named only when there is one.
  const [knock, ...more] = session.questions.value.filter(isSeatRequest);
  const holder = knock && !more.length && holderAsked(session, knock);
  const note = holder
    ? t("{name}’s other device is still connected, and is being asked.", { name: holder })
    : session.here.value.length
      ? t("A player at the table has to let you in.")
      : t(
          "Nobody is at the table just now. Paste your seat link, or ask the host to let you in from the host page.",
        );
  const offer = useOfferInPlay(session);
  usePastedSeatLink(session);

  return (
    <>
      {session.pending.value && token && (
        <Banner icon={DoorOpen} title={t("You have knocked.")} note={note}>
          {!session.here.value.length && <PasteSeatLink onSeat={(link) => sitByLink(session, link)} />}
          <Button onClick={() => session.command("leave")}>{t("Never mind")}</Button>
        </Banner>
      )}
      {offer && (
        <Banner icon={KeyRound} title={t(OFFER.title)} note={t(OFFER.note)}>
          {offer}
        </Banner>
      )}
      {displaced && (
        <Banner
          icon={Armchair}
          title={t("Your seat is now on another device.")}
          note={t("If that was not you, you can take the seat back until {date}.", {
            date: new Date(displaced.until * 1000).toLocaleDateString(language.value, { dateStyle: "long" }),
          })}
        >
          <Button onClick={() => token && session.release(token)}>{t("That was me")}</Button>
          <Button variant="primary" onClick={() => session.command("reclaim_seat")}>
            {t("Take my seat back")}
          </Button>
        </Banner>
      )}
    </>
  );
}

function Away({ session }: ScreenProps) {
  if (!session.seat(session.you.value)?.away) return null;
  return (
    <Banner
      icon={Moon}
      title={t("You are marked as away.")}
      note={t("The table answers for you until you come back.")}
    >
      <Button variant="primary" onClick={() => session.command("come_back")}>
        {t("I am back")}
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
        <Banner
          icon={HandFist}
          title={t("Throw with real fists.")}
          note={t("Then anyone enters what was thrown.")}
        >
          <Button onClick={() => openPrompt(hands)}>{hands.title}</Button>
        </Banner>
      )}
      {dice && (
        <Banner icon={Dices} title={t("Roll real dice.")} note={t("Then enter what they show.")}>
          <Button onClick={() => session.send(dice.action, {}, dice.id)}>{t("Roll for us")}</Button>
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
    <Banner icon={Feather} title={notice} folded={words ? t("Show what you wrote") : undefined}>
      {words && (
        <textarea
          class="input banner-words"
          aria-label={t("What you wrote")}
          dir="auto"
          readOnly
          value={words}
        />
      )}
      <Button onClick={discard}>{words ? t("Discard") : t("Dismiss")}</Button>
      {mayTell && (
        <Button variant="soft" aria-busy={adding.value} onClick={add}>
          {t("Add it to the story")}
        </Button>
      )}
    </Banner>
  );
}

function Paused({ session, children }: ScreenProps & { children?: ComponentChildren }) {
  if (!session.paused.value) return null;
  return (
    <Banner icon={Pause} title={t("The game is paused.")} note={t("Nobody has to say why.")}>
      {children}
    </Banner>
  );
}

/** What a player must not miss while a dialog, such as a phone's story, hides the board. */
function Urgent({ session }: ScreenProps) {
  const asked = session.questions.value.filter((question) => promptFor(session, question));
  return (
    <div class="urgent" role="status" aria-atomic="false">
      {session.online.value && <PutOff session={session} />}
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
        {session.online.value ? <PutOff session={session} /> : <Offline session={session} />}
        <Paused session={session}>
          {session.you.value && (
            <>
              <Button onClick={() => openPanel({ name: "safety" })}>{t("Leave something out")}</Button>
              <Button variant="primary" onClick={() => session.command("resume", {}, { once: true })}>
                {t("Play on")}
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
