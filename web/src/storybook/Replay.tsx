import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Play, Square } from "lucide-preact";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import PlainStill from "../map/ui/PlainStill";
import type { Replay as Recording } from "../protocol/types.gen";
import { messageOf, request } from "../sync/http";
import { MarkFeed } from "../sync/marks";
import { Button, IconButton } from "../ui/Button";
import { Problem } from "../ui/problems";
import type { ScreenProps, StillProps } from "../ui/props";
import "./storybook.css";

interface Props extends ScreenProps {
  screens: { Still?: ComponentType<StillProps> };
}

const FRAME_MS = 1400;
const TIMEOUT_MS = 120_000;

export default function Replay({ session, screens }: Props) {
  const recording = useSignal<Recording | null>(null);
  const problem = useSignal("");
  const attempt = useSignal(0);
  // What is struck meanwhile must leave the replay too.
  const struck = session.struck.value.map((each) => each.id).join();

  useEffect(() => {
    const abort = new AbortController();
    recording.value = null;
    problem.value = "";
    const call = { token: session.token.peek(), signal: abort.signal, timeout: TIMEOUT_MS };
    request<Recording>(`api/tables/${session.table}/replay`, call).then(
      (reply) => {
        recording.value = reply;
      },
      (error) => {
        if (!abort.signal.aborted) problem.value = messageOf(error);
      },
    );
    return () => abort.abort();
  }, [session, struck, attempt.value]);

  if (problem.value) {
    return (
      <div class="book-replay book-waiting">
        <Problem text={problem.value} />
        <Button onClick={() => attempt.value++}>Try again</Button>
      </div>
    );
  }
  if (!recording.value?.frames.length) {
    return (
      <div class="book-replay book-waiting" role="status">
        {recording.value ? "There is nothing to replay until the game has begun." : "Winding back…"}
      </div>
    );
  }
  return <Scrubber session={session} screens={screens} recording={recording.value} />;
}

function useMarksAt({ layers, moments }: Recording, at: number): MarkFeed {
  const feed = useMemo(() => new MarkFeed(), []);
  useLayoutEffect(() => {
    const standing = layers.filter(({ born, gone }) => born <= at && at < gone).flatMap(({ marks }) => marks);
    const ids = new Set(standing.map((mark) => mark.id));
    const added = standing.filter((mark) => !feed.all.has(mark.id)).sort((a, b) => a.seq - b.seq);
    const gone = [...feed.all.keys()].filter((id) => !ids.has(id));
    feed.apply(added, gone, moments);
  }, [feed, layers, moments, at]);
  return feed;
}

function Scrubber({ session, screens, recording }: Props & { recording: Recording }) {
  const last = recording.frames.length - 1;
  // The first frame is a blank board, which would look as if the game had been wiped.
  const at = useSignal(last);
  const playing = useSignal(false);
  const marks = useMarksAt(recording, at.value);
  const frame = recording.frames[at.value];
  const Still = screens.Still ?? PlainStill;

  useEffect(() => {
    if (!playing.value) return;
    const timer = setInterval(() => {
      at.value = Math.min(at.value + 1, last);
      playing.value = at.value < last;
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [playing.value, last]);

  function goTo(place: number) {
    playing.value = false;
    at.value = Math.min(Math.max(place, 0), last);
  }

  function playOrStop() {
    if (!playing.value && at.value === last) at.value = 0;
    playing.value = !playing.value;
  }

  if (!frame) return null;
  return (
    <div class="book-replay">
      <div class="book-stage">
        <Still view={frame.view} seats={session.seats.value} marks={marks} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="book-told" key={at.value} tabIndex={0} aria-label="The story at this point">
        <h3 dir="auto">{frame.title}</h3>
        {frame.lines.map((line, index) => (
          <p key={index} dir="auto">
            {line}
          </p>
        ))}
      </section>
      <div class="book-controls">
        <IconButton
          variant="soft"
          icon={playing.value ? Square : Play}
          label={playing.value ? "Stop the replay" : "Play the replay"}
          onClick={playOrStop}
        />
        <IconButton icon={ChevronLeft} label="Earlier" onClick={() => goTo(at.value - 1)} />
        <input
          type="range"
          min={0}
          max={last}
          value={at.value}
          aria-label="Point in the game"
          aria-valuetext={frame.title}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon={ChevronRight} label="Later" onClick={() => goTo(at.value + 1)} />
        <span class="caption">
          {at.value + 1} / {last + 1}
        </span>
      </div>
    </div>
  );
}
