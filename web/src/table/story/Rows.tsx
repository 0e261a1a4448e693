import { useComputed, useSignal } from "@preact/signals";
import { ChevronDown, Ellipsis, Mic, Undo2 } from "lucide-preact";
import { Fragment } from "preact";
import type { Entry } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { Chip } from "../../ui/Chip";
import { lazy } from "../../ui/lazy";
import { counted, isolated } from "../../ui/words";
import { openPanel } from "../panels";
import type { ScreenProps, TableProps } from "../screens";
import {
  abridged,
  changesOfVoice,
  chapterKey,
  endOfMove,
  isNote,
  partsOf,
  type Row,
  rowsOf,
  staleNotes,
  wasSaidAloud,
} from "./rows";
import { isMissed, missedEntries } from "./seen";

const MomentSketch = lazy(async () => (await import("../../map/ui/MomentSketch")).default);
const RECENT_ROWS = 2;
const CHIP_TONES = { plain: "plain", good: "win", mixed: "tie", bad: "lose" } as const;

export function ChangeButton({ session, entries }: ScreenProps & { entries: readonly Entry[] }) {
  if (!session.you.value) return null;
  return (
    <IconButton
      class="story-change"
      icon={Ellipsis}
      label="Edit, strike or take back"
      onClick={() => openPanel({ name: "entry", entries: entries.map((entry) => entry.id) })}
    />
  );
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
  const teller = named && (!fact || fact !== parts.fact) ? session.seat(entry.seat) : undefined;
  return (
    <>
      {fact && <p class={isNote(entry) ? "story-note" : "story-fact"}>{fact}</p>}
      {parts.prose && (
        <div>
          {teller && <bdi class="story-teller">{teller.name}</bdi>}
          <p class="prose" dir="auto">
            {parts.prose}
          </p>
        </div>
      )}
      {screens?.EntryExtra && <screens.EntryExtra session={session} entry={entry} />}
    </>
  );
}

interface RowProps extends TableProps {
  row: Row;
  current: boolean;
  /** It is among the last few. */
  recent: boolean;
  firstMissed: string | undefined;
  /** Where the move that this player can take back alone is told. */
  undoable: Entry | undefined;
}

function StoryRow({ session, screens, row, current, recent, firstMissed, undoable }: RowProps) {
  const { moment, entries } = row;
  const told = entries.filter((entry) => !isNote(entry));
  const lead = told.find((entry) => entry.seat)?.seat;
  const outcome =
    told.find((entry) => entry.badge && entry.seat === lead) ?? told.find((entry) => entry.badge);
  const drawn = useComputed(
    () => session.marks.version.value > 0 && session.marks.moments.has(moment.id),
  ).value;
  const chosen = useSignal<boolean | null>(null);
  const open = chosen.value ?? isMissed(entries.at(-1));
  const aloud = !current && wasSaidAloud(told);
  // Only new entries change a row, so it does not follow the view.
  const gist = (entry: Entry) => screens?.gist?.(entry, session.view.peek());
  const closed = abridged(row, { gist, recent, bare: !aloud && !drawn });
  const allNotes = useSignal(false);
  const notes =
    allNotes.value || chosen.value ? [] : staleNotes(row, current).filter((entry) => !isMissed(entry));
  const shown = entries.filter((entry) => !notes.includes(entry));
  const voices = changesOfVoice(shown, lead);
  const titled = moment.step && (told.length > 0 || current);
  return (
    <li class={current ? "story-row current" : "story-row"}>
      {lead ? <Avatar seat={session.seat(lead)} named /> : <span class="story-dot" />}
      <div class="story-body">
        {(titled || outcome) && (
          <div class="story-step">
            <h4>
              {closed.size ? (
                <button
                  type="button"
                  title="All that happened"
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
            {outcome ? (
              <Chip tone={CHIP_TONES[outcome.tone ?? "plain"]}>{outcome.badge}</Chip>
            ) : (
              current && <Chip tone="ember">Now</Chip>
            )}
          </div>
        )}
        {shown.map((entry) => (
          <Fragment key={entry.id}>
            {entry.id === firstMissed && <p class="eyebrow ruled story-new">New</p>}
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
            {counted(notes.length, "earlier note")}
          </Button>
        )}
        {aloud && (
          <p class="story-aloud">
            <Mic size={14} /> We said it aloud
          </p>
        )}
        {drawn && <MomentSketch session={session} moment={moment.id} />}
        {undoable && entries.includes(undoable) && (
          <Button
            variant="quiet"
            class="story-link"
            icon={Undo2}
            onClick={() => session.command("take_back", { move: undoable.seq }, { once: true })}
          >
            Take it back
          </Button>
        )}
      </div>
      {told.length > 0 && <ChangeButton session={session} entries={told} />}
    </li>
  );
}

export function Rows({ session, screens, entries }: TableProps & { entries: readonly Entry[] }) {
  const rows = rowsOf(entries);
  const now = session.moment.value;
  const playing = session.started.value && !session.ended.value;
  const firstMissed = missedEntries(session).find((entry) => entry.kind !== "talk")?.id;
  const last = session.last_move.value;
  const undoable = last?.alone ? endOfMove(entries, last.move) : undefined;
  const whose = (row: Row) => {
    const owner = row.entries.findLast((entry) => entry.moment.seat)?.moment.seat;
    const seat = session.seats.value.find(({ id }) => id === owner);
    return seat && isolated(seat.character || seat.name);
  };
  return (
    <ol class="story-rows">
      {rows.map((row, index) => (
        <Fragment key={row.key}>
          {row.heading && (
            <li
              class={chapterKey(row.moment) === chapterKey(now) ? "story-chapter current" : "story-chapter"}
            >
              <h3 class="eyebrow ruled">{[row.heading, whose(row)].filter(Boolean).join(" · ")}</h3>
            </li>
          )}
          <StoryRow
            {...{ session, screens, row, firstMissed, undoable }}
            recent={index >= rows.length - RECENT_ROWS}
            current={playing && row === rows.at(-1) && row.moment.id === now.id}
          />
        </Fragment>
      ))}
    </ol>
  );
}
