import { useComputed, useSignal } from "@preact/signals";
import { ChevronDown, Ellipsis, Undo2 } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";
import { t, tn } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { Chip } from "../../ui/Chip";
import { lazy } from "../../ui/lazy";
import { withNamesIsolated } from "../../ui/text/words";
import { speakerOf } from "../notebook/cards";
import { Linked } from "../notebook/InStory";
import { openPanel } from "../panels";
import type { ScreenProps, TableProps } from "../screens";
import { characterOf, type Step, storyOf } from "./order";
import { destination } from "./place";
import {
  abridged,
  changesOfVoice,
  chapterKey,
  endOfMove,
  isNote,
  lacksWords,
  leadOf,
  partsOf,
  type Row,
  rowsOf,
  staleNotes,
} from "./rows";
import { AddWhatHappened, ChapterHead, SumUp } from "./scribing/Fields";
import { chapterToSumUp } from "./scribing/narrating";
import { isMissed, missedEntries } from "./seen";

const MomentSketch = lazy(async () => (await import("../../map/ui/MomentSketch")).default);
const RECENT_ROWS = 2;
export const CHIP_TONES = { plain: "plain", good: "win", mixed: "tie", bad: "lose" } as const;

export function ChangeButton({ session, entries }: ScreenProps & { entries: readonly Entry[] }) {
  if (!session.you.value) return null;
  return (
    <IconButton
      class="story-change"
      icon={Ellipsis}
      label={entries[0]?.kind === "talk" ? t("Edit or strike") : t("Add, edit, strike or take back")}
      onClick={() => openPanel({ name: "entry", entries: entries.map((entry) => entry.id) })}
    />
  );
}

/** Whose words these are: the character first, and the player beside. */
export function Teller({ session, entry }: ScreenProps & { entry: Entry }) {
  const seat = session.seat(entry.seat, entry.seq);
  if (!seat) return null;
  const speaker = speakerOf(session, entry);
  return (
    <span class={speaker ? "story-teller speaker" : "story-teller"}>
      <bdi>{speaker ? <Linked session={session} text={speaker} /> : characterOf(seat)}</bdi>{" "}
      {(speaker || seat.character) && <bdi class="story-player">{seat.name}</bdi>}
    </span>
  );
}

/** How a step came out for the seat that led it, or else `children`. */
export function Outcome({ entries, children }: { entries: readonly Entry[]; children?: ComponentChildren }) {
  const lead = leadOf(entries);
  const outcome =
    entries.find((entry) => entry.badge && entry.seat === lead) ?? entries.find((entry) => entry.badge);
  return outcome ? <Chip tone={CHIP_TONES[outcome.tone ?? "plain"]}>{outcome.badge}</Chip> : children;
}

interface ToldProps extends TableProps {
  entry: Entry;
  /** Say whose words they are, unless the game does. */
  named: boolean;
  /** What is shown of the game's sentence. */
  fact: string;
}

function Told({ session, screens, entry, named, fact }: ToldProps) {
  const parts = partsOf(entry);
  const sought = destination.value?.entry === entry.id && !destination.value.heading;
  const query = sought ? destination.value?.query : undefined;
  const stop = sought && { "data-sought": true, tabIndex: -1 };
  return (
    <>
      {fact && (
        <p class={isNote(entry) ? "story-note" : "story-fact"} {...stop}>
          <Linked session={session} text={withNamesIsolated(fact)} query={query} ofGame />
        </p>
      )}
      {screens?.EntryExtra && <screens.EntryExtra session={session} entry={entry} />}
      {parts.prose && (
        <div {...stop}>
          {named && (!fact || fact !== parts.fact) && <Teller session={session} entry={entry} />}
          <p class="prose" dir="auto">
            <Linked session={session} text={parts.prose} query={query} />
          </p>
        </div>
      )}
    </>
  );
}

interface RowProps extends TableProps {
  row: Row;
  /** All of the step, of which the row may be only the end. */
  step: Step;
  current: boolean;
  /** It is among the last few. */
  recent: boolean;
  firstMissed: string | undefined;
  /** Where the move that this player can take back alone is told. */
  undoable: Entry | undefined;
}

function StoryRow({ session, screens, row, step, current, recent, firstMissed, undoable }: RowProps) {
  const { moment, entries } = row;
  const told = entries.filter((entry) => !isNote(entry));
  const changeable = entries.filter((entry) => !isNote(entry) || entry.strikable);
  const lead = leadOf(told);
  const place = destination.value;
  const sought = place?.heading ? undefined : entries.find((entry) => entry.id === place?.entry);
  const drawn = useComputed(
    () => session.marks.version.value > 0 && session.marks.moments.has(moment.id),
  ).value;
  const chosen = useSignal<boolean | null>(null);
  const open = chosen.value ?? isMissed(entries.at(-1));
  // Only new entries change a row, so it does not follow the view.
  const gist = (entry: Entry) => screens?.gist?.(entry, session.view.peek());
  const closed = abridged(row, { gist, recent, bare: !drawn });
  if (sought) closed.delete(sought);
  const allNotes = useSignal(false);
  const notes =
    allNotes.value || chosen.value
      ? []
      : staleNotes(row, current).filter((entry) => !isMissed(entry) && entry !== sought);
  const shown = entries.filter((entry) => !notes.includes(entry));
  const voices = changesOfVoice(
    shown,
    told.some((entry) => closed.get(entry) ?? partsOf(entry).fact) ? lead : undefined,
  );
  const titled = moment.step && (told.length > 0 || current);
  return (
    <li class={current ? "story-row current" : "story-row"} tabIndex={-1}>
      {lead ? <Avatar seat={session.seat(lead, step.anchor.seq)} named /> : <span class="story-dot" />}
      <div class="story-body">
        {(titled || told.some((entry) => entry.badge)) && (
          <div class="story-step">
            <h4>
              {closed.size ? (
                <button
                  type="button"
                  title={t("All that happened")}
                  aria-expanded={open}
                  onClick={() => {
                    chosen.value = !open;
                  }}
                >
                  {moment.step}{" "}
                  <span class="story-opener">
                    <ChevronDown size={14} />
                  </span>
                </button>
              ) : (
                moment.step
              )}
            </h4>
            <Outcome entries={told}>{current && <Chip tone="ember">{t("Now")}</Chip>}</Outcome>
          </div>
        )}
        {shown.map((entry) => (
          <Fragment key={entry.id}>
            {entry.id === firstMissed && <p class="eyebrow ruled story-new">{t("New")}</p>}
            <Told
              session={session}
              screens={screens}
              entry={entry}
              named={voices.includes(entry)}
              fact={(open ? undefined : closed.get(entry)) ?? partsOf(entry).fact}
            />
          </Fragment>
        ))}
        {notes.length > 0 && (
          <Button
            variant="quiet"
            class="story-link"
            icon={ChevronDown}
            onClick={() => {
              allNotes.value = true;
            }}
          >
            {tn(notes.length, "{count} earlier note", "{count} earlier notes")}
          </Button>
        )}
        {drawn && <MomentSketch session={session} moment={moment.id} />}
        {session.you.value && (
          <AddWhatHappened session={session} step={step} bare={!current && lacksWords(step.entries)} />
        )}
        {undoable && entries.includes(undoable) && (
          <Button
            variant="quiet"
            class="story-link"
            icon={Undo2}
            onClick={() => session.command("take_back", { move: undoable.seq }, { once: true })}
          >
            {t("Take it back")}
          </Button>
        )}
      </div>
      {changeable.length > 0 && <ChangeButton session={session} entries={changeable} />}
    </li>
  );
}

export function Rows({ session, screens, entries }: TableProps & { entries: readonly Entry[] }) {
  const rows = rowsOf(entries);
  const now = session.moment.value;
  const playing = session.started.value && !session.ended.value;
  const firstMissed = missedEntries(session).find((entry) => entry.kind !== "talk" && !entry.about)?.id;
  const last = session.last_move.value;
  const undoable = last?.alone ? endOfMove(entries, last.move) : undefined;
  const { stepOf } = storyOf(session);
  const steps = rows.map((row) => stepOf.get(row.entries[0]));
  const toSumUp = chapterToSumUp(session);
  const place = destination.value;
  return (
    <ol class="story-rows">
      {rows.map((row, index) => {
        const step = steps[index];
        if (!step) return null;
        const { chapter } = step;
        const invited = chapter === toSumUp;
        const sought = place?.heading && place.entry === row.key;
        return (
          <Fragment key={row.key}>
            {chapter !== steps[index - 1]?.chapter && (
              <li
                class={chapterKey(row.moment) === chapterKey(now) ? "story-chapter current" : "story-chapter"}
                tabIndex={-1}
                data-sought={sought || undefined}
              >
                <ChapterHead {...{ session, chapter, invited }} query={sought ? place.query : undefined} />
              </li>
            )}
            <StoryRow
              {...{ session, screens, row, step, firstMissed, undoable }}
              recent={index >= rows.length - RECENT_ROWS}
              current={playing && row === rows.at(-1) && row.moment.id === now.id}
            />
            {step === chapter.steps.at(-1) && <SumUp {...{ session, chapter, invited }} />}
          </Fragment>
        );
      })}
    </ol>
  );
}
