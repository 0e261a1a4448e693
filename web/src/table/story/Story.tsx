import { signal, useComputed } from "@preact/signals";
import { BookDown, BookSearch, ChevronUp, MessageCircle, ScrollText } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { phrase, t, tn } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";
import { recall, remember } from "../../storage/stored";
import type { Session } from "../../sync/session";
import { Avatar } from "../../ui/Avatar";
import { Boundary } from "../../ui/Boundary";
import { Button, IconButton } from "../../ui/Button";
import { Chip } from "../../ui/Chip";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import { sideways } from "../../ui/media";
import { NotebookInStory } from "../notebook/InStory";
import { openPanel } from "../panels";
import type { ScreenProps, TableProps } from "../screens";
import { Composer, UnsentLines } from "./Composer";
import { storyOf } from "./order";
import { destination, forgetDestination, sheetOpen, showing } from "./place";
import { ChangeButton, Rows, Teller } from "./Rows";
import { partsOf } from "./rows";
import { Scroll } from "./Scroll";
import { sumUp } from "./scribing/Fields";
import { chapterToSumUp } from "./scribing/narrating";
import { isCatchingUp, missed, storyRead } from "./seen";
import "./story.css";
import "./rows.css";

const Previously = lazy(async () => (await import("../evening/Previously")).default);
const Notebook = lazy(async () => (await import("../notebook/Notebook")).default);
const talkReadTo = signal<number | null>(null);

const isTalk = (entry: Entry) => entry.kind === "talk";
const talkKey = (session: Session) => `seen:${session.table}:talk` as const;

function useUnreadTalk(session: Session): number {
  return useComputed(() => {
    const readTo = talkReadTo.value ?? recall<number>(talkKey(session)) ?? 0;
    const you = session.you.value;
    return session.entries.value.filter((entry) => isTalk(entry) && entry.seq > readTo && entry.seat !== you)
      .length;
  }).value;
}

function Told({ session, screens }: TableProps) {
  const { entries } = storyOf(session);
  useEffect(() => forgetDestination, []);
  return (
    <>
      {/* Both at once would leave a small laptop no room for the story. */}
      {isCatchingUp(session) ? (
        <Previously session={session} />
      ) : (
        <Boundary>{screens?.StoryTop && <screens.StoryTop session={session} />}</Boundary>
      )}
      <Scroll
        label={t("The story")}
        entries={entries}
        startAfter={missed.value?.[0]}
        goTo={destination.value}
        onRead={storyRead}
      >
        {(shown) => (
          <Boundary>
            {!shown.length && (
              <p class="caption">{t("What you play is told here. Writing is never required.")}</p>
            )}
            <Rows session={session} screens={screens} entries={shown} />
            <UnsentLines session={session} action="narrate" />
            {session.ended.value && (
              <Button class="story-book" icon={BookDown} onClick={() => openPanel({ name: "storybook" })}>
                {t("Make the book")}
              </Button>
            )}
          </Boundary>
        )}
      </Scroll>
      <NotebookInStory session={session} />
      <Composer
        session={session}
        action="narrate"
        placeholder={screens?.storyPlaceholder ? t(screens.storyPlaceholder) : t("Add what happened")}
        offers={screens?.offers}
      />
    </>
  );
}

function Talk({ session }: ScreenProps) {
  const entries = useComputed(() => session.entries.value.filter(isTalk)).value;
  const latest = entries.at(-1)?.seq ?? 0;
  useEffect(() => {
    talkReadTo.value = latest;
    remember(talkKey(session), latest);
  }, [session, latest]);
  return (
    <>
      <Scroll label={t("Table talk")} entries={entries}>
        {(shown) => (
          <>
            {!shown.length && <p class="caption">{t("What is said here stays out of the storybook.")}</p>}
            <ol class="story-rows">
              {shown.map((entry) => (
                <li key={entry.id} class="story-row talk">
                  <Avatar seat={session.seat(entry.seat, entry.seq)} />
                  <div class="story-body">
                    {entry.speaker ? (
                      <Teller session={session} entry={entry} />
                    ) : (
                      <bdi class="story-teller">{session.seat(entry.seat, entry.seq)?.name}</bdi>
                    )}
                    <p dir="auto">{entry.text}</p>
                  </div>
                  <ChangeButton session={session} entries={[entry]} />
                </li>
              ))}
            </ol>
            <UnsentLines session={session} action="say" />
          </>
        )}
      </Scroll>
      <Composer session={session} action="say" placeholder={t("Say something to the table")} />
    </>
  );
}

const TITLES = {
  story: phrase("The story so far"),
  talk: phrase("Table talk"),
  notebook: phrase("Notebook"),
};

export function Story({ session, screens }: TableProps) {
  const unread = useUnreadTalk(session);
  const part = showing.value;
  const talk = part === "talk";
  const toggle = (other: typeof part) => () => {
    showing.value = part === other ? "story" : other;
  };
  return (
    <div class="story">
      <div class="story-head">
        <h2>{t(TITLES[part])}</h2>
        <span class="story-switch" data-unread={talk || !unread ? undefined : Math.min(unread, 99)}>
          <IconButton
            icon={talk ? ScrollText : MessageCircle}
            label={
              talk
                ? t("Back to the story")
                : unread
                  ? tn(unread, "Table talk, {count} unread", "Table talk, {count} unread")
                  : t("Table talk")
            }
            onClick={toggle("talk")}
          />
        </span>
        <IconButton
          icon={part === "notebook" ? ScrollText : BookSearch}
          label={part === "notebook" ? t("Back to the story") : t("Notebook and search")}
          onClick={toggle("notebook")}
        />
      </div>
      {part === "story" && <Told session={session} screens={screens} />}
      {talk && <Talk session={session} />}
      {part === "notebook" && <Notebook session={session} />}
    </div>
  );
}

/** On a phone: the latest line, which opens the story as a sheet. */
export function StoryBar({ session, screens }: TableProps) {
  const open = sheetOpen;
  const unread = useUnreadTalk(session);
  const fresh = isCatchingUp(session);
  const { entries, stepOf } = storyOf(session);
  const latest = entries.findLast((entry) => !entry.aside);
  const toSumUp = chapterToSumUp(session);
  const justEnded = toSumUp && latest && stepOf.get(latest)?.chapter === toSumUp;
  const toggle = () => {
    open.value = !open.value;
    storyRead();
  };
  const words = sideways.value && latest && partsOf(latest).prose;
  return (
    <>
      {words && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section key={latest.id} class="story-peek" tabIndex={0} aria-label={t("Latest")}>
          <Teller session={session} entry={latest} />
          <p class="prose" dir="auto">
            {words}
          </p>
        </section>
      )}
      <footer class="story-bar">
        <button type="button" aria-haspopup="dialog" onClick={toggle}>
          <ScrollText size={18} />
          <b>{t("Story so far")}</b>
          <bdi class={fresh ? "fresh" : ""}>
            {fresh
              ? t("Previously… Tap to catch up")
              : justEnded
                ? sumUp(toSumUp)
                : latest?.story || latest?.text}
          </bdi>
          {unread > 0 && (
            <Chip tone="ember" icon={MessageCircle}>
              <span aria-hidden="true">{unread}</span>
              <span class="visually-hidden">
                {tn(unread, "{count} unread in table talk", "{count} unread in table talk")}
              </span>
            </Chip>
          )}
          <ChevronUp size={18} />
        </button>
        {open.value && (
          <Dialog class="story-sheet" title={session.title.value || t("This table")} onClose={toggle}>
            <Story session={session} screens={screens} />
          </Dialog>
        )}
      </footer>
    </>
  );
}
