import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Play, Square } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../language/translate";
import type { Replay as Recording } from "../protocol/types.gen";
import { Button, IconButton } from "../ui/Button";
import { Problem } from "../ui/problems";
import { BoardAt, type PastProps, useRecording } from "./recording";
import "./storybook.css";

const FRAME_MS = 1400;

export default function Replay({ session, screens }: PastProps) {
  const { recording, problem, retry } = useRecording(session);
  if (problem) {
    return (
      <div class="book-replay book-waiting">
        <Problem text={problem} />
        <Button onClick={retry}>{t("Try again")}</Button>
      </div>
    );
  }
  if (!recording?.frames.length) {
    return (
      <div class="book-replay book-waiting" role="status">
        {recording ? t("There is nothing to replay until the game has begun.") : t("Winding back…")}
      </div>
    );
  }
  return <Scrubber session={session} screens={screens} recording={recording} />;
}

function Scrubber({ session, screens, recording }: PastProps & { recording: Recording }) {
  const last = recording.frames.length - 1;
  // The first frame is a blank board, which would look as if the game had been wiped.
  const at = useSignal(last);
  const playing = useSignal(false);
  const frame = recording.frames[at.value];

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
      <BoardAt {...{ session, screens, recording }} at={at.value} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="book-told" key={at.value} tabIndex={0} aria-label={t("The story at this point")}>
        {frame.summary && <p class="eyebrow">{frame.title}</p>}
        <h3 dir="auto">{frame.summary || frame.title}</h3>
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
          label={playing.value ? t("Stop the replay") : t("Play the replay")}
          onClick={playOrStop}
        />
        <IconButton icon={ChevronLeft} label={t("Earlier")} onClick={() => goTo(at.value - 1)} />
        <input
          type="range"
          min={0}
          max={last}
          value={at.value}
          aria-label={t("Point in the game")}
          aria-valuetext={frame.title}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon={ChevronRight} label={t("Later")} onClick={() => goTo(at.value + 1)} />
        <span class="caption">
          {at.value + 1} / {last + 1}
        </span>
      </div>
    </div>
  );
}
