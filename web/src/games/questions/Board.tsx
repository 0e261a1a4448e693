import { useSignal } from "@preact/signals";
import { Info, Layers, Map as MapIcon, SkipForward } from "lucide-preact";
import { t, tc } from "../../language/translate";
import { SharedMap } from "../../map/ui/SharedMap";
import { StillMap } from "../../map/ui/StillMap";
import type { Seat } from "../../protocol/types.gen";
import { Cards, Track } from "../../table/generic/Pieces";
import type { ScreenProps, StillProps } from "../../table/screens";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { phone } from "../../ui/media";
import { About } from "./About";
import { Move } from "./Move";
import type { View } from "./view.gen";
import "./questions.css";

/** The card in play or, between turns, the one before with its answer. */
function Centre({ view, seat }: { view: View; seat: Seat | undefined }) {
  const { card, step, answer, track } = view;
  const answered = card && (step === "draw" || step === "ended");
  return (
    <section
      key={`${track?.at} ${card?.text}`}
      class="question-centre"
      aria-label={tc("of a deck", "The card")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be in reach of the keyboard
      tabIndex={0}
    >
      {card ? (
        <Cards cards={[card.text ? card : { ...card, text: t("This card was struck.") }]} />
      ) : (
        <p class="question-back" dir="auto">
          {track?.title ?? t("The End")}
        </p>
      )}
      {answered && (
        <p class="question-answer">
          <Avatar seat={seat} named />
          {answer ? <span dir="auto">{answer}</span> : <i>{t("Answered aloud")}</i>}
        </p>
      )}
    </section>
  );
}

export function Board({ session }: ScreenProps<View>) {
  const view = session.view.value;
  const about = useSignal(false);
  const turnedToMap = useSignal(false);
  const moveOn = session.prompt("move_on");
  const onMap = phone.value && turnedToMap.value;
  const askToMoveOn = () => moveOn && session.send(moveOn.action, {}, moveOn.id);
  return (
    <div class={onMap ? "questions on-map" : "questions"}>
      <div class="question-side">
        <div class="question-head">
          {view.track && <Track track={view.track} />}
          {moveOn && (
            <IconButton icon={SkipForward} label={moveOn.title} repeats={false} onClick={askToMoveOn} />
          )}
          {session.you.value && (
            <IconButton icon={Info} label={t("About this deck")} onClick={() => (about.value = true)} />
          )}
          {view.map && phone.value && (
            <Button icon={onMap ? Layers : MapIcon} onClick={() => (turnedToMap.value = !onMap)}>
              {onMap ? tc("of a deck", "Card") : t("Map")}
            </Button>
          )}
        </div>
        {onMap ? (
          <p class="question-strip" dir="auto">
            {view.card?.text}
          </p>
        ) : (
          <Centre view={view} seat={session.seat(view.seat)} />
        )}
        {!phone.value && <Move key={session.you.value} session={session} />}
      </div>
      {view.map && (onMap || !phone.value) && (
        <div class="question-map">
          <SharedMap session={session} />
        </div>
      )}
      {about.value && <About session={session} onClose={() => (about.value = false)} />}
    </div>
  );
}

export function Still({ view, seats, marks }: StillProps<View>) {
  return (
    <div class="questions still">
      <div class="question-side">
        <div class="question-head">{view.track && <Track track={view.track} />}</div>
        <Centre view={view} seat={seats.find(({ id }) => id === view.seat)} />
      </div>
      {view.map && (
        <div class="question-map">
          <StillMap marks={marks} />
        </div>
      )}
    </div>
  );
}
