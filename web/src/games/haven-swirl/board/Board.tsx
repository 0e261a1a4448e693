import { X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { SharedMap } from "../../../map/ui/SharedMap";
import { StillMap } from "../../../map/ui/StillMap";
import type { Seat } from "../../../protocol/types.gen";
import type { GameScreens, ScreenProps, StillProps } from "../../../table/screens";
import { IconButton } from "../../../ui/Button";
import { lazy } from "../../../ui/lazy";
import { phone } from "../../../ui/media";
import {
  pickerIsOpen,
  putRevealAway,
  replayPutAway,
  restoreFocus,
  shown,
  sketching,
  useReveals,
  visited,
} from "../screenState";
import { Fists, HandPicker } from "../throws/HandPicker";
import { Hands, Results } from "../throws/Reveal";
import type { Spot, Table } from "../view";
import type { View } from "../view.gen";
import { exploreAt, VisitedSpot } from "./Finds";
import { around, indexOf, placeOf } from "./geometry";
import { Land } from "./Land";
import { useNotes } from "./notes";
import { HAVEN_VIEW, sheetOf } from "./paint";
import { FreeArms, LitArea, Road } from "./StepOverlays";
import "./board.css";

function useSheet(view: View, seats: readonly Seat[]) {
  return useMemo(() => sheetOf(view, seats), [JSON.stringify(view.sectors), seats]);
}

const onTheRoad = (view: View) => ["characters", "arrival", "encounters"].includes(view.phase);

/** Where the map goes when this player is asked to draw. */
function invitation({ drawing, month, activity }: View) {
  if (activity?.kind === "explore" && sketching.value === month) {
    return { key: `find ${month}`, box: around(1100, placeOf(indexOf(activity))), asked: true };
  }
  if (!drawing) return undefined;
  const reach = drawing.subject === "practice" ? 2300 : 3300;
  const box = drawing.sector === null ? HAVEN_VIEW : around(reach);
  return { key: `${drawing.subject} ${month}`, box };
}

export function Board({ session }: ScreenProps<View>) {
  useReveals(session);
  const sheet = useSheet(session.view.value, session.seats.value);
  const notes = useNotes(session);
  const view = session.view.value;
  const seats = session.seats.value;
  const arms = view.sectors.length;
  const claim = session.prompt("claim_sector");
  const busy = shown.value !== null || pickerIsOpen(session);
  const drawing = busy ? null : view.drawing;
  const invite = busy ? undefined : invitation(view);

  function onSpot(spot: Spot) {
    if (view.finds.some((find) => indexOf(find) === indexOf(spot))) visited.value = spot;
    else exploreAt(session, spot);
  }

  if (view.phase === "retrospective" && !replayPutAway.value && !drawing)
    return <LookingBack session={session} />;
  const exploring = session.prompt("explore") !== undefined;
  return (
    <>
      <SharedMap
        session={session}
        sheet={sheet}
        tools={busy ? "hidden" : invite ? "open" : "folded"}
        invite={invite}
        choose={claim && { key: claim.id, box: sheet.box }}
        notes={notes}
        overlay={(pixel, inked) => (
          <>
            {drawing && <LitArea drawing={drawing} arms={arms} pixel={pixel} />}
            {onTheRoad(view) && <Road view={view} seats={seats} pixel={pixel} />}
            <Land
              view={view}
              seats={seats}
              pixel={pixel}
              inked={inked}
              exploring={exploring}
              onSpot={claim || invite ? undefined : onSpot}
            />
            {claim && (
              <FreeArms prompt={claim} seat={session.seat(session.you.value)} arms={arms} pixel={pixel} />
            )}
          </>
        )}
      />
      <Fists session={session} />
      <Stage session={session} />
      <VisitedSpot session={session} />
    </>
  );
}

const Replay = lazy(async () => (await import("../../../storybook/Replay")).default);

function LookingBack({ session }: { session: Table }) {
  return (
    <section class="haven-looking-back" aria-label="The year, replayed">
      <Replay session={session} screens={{ Still } as Pick<GameScreens, "Still">} />
    </section>
  );
}

/** The reveal and, where there is no dock to hold them, its results and the hand picker. */
function Stage({ session }: { session: Table }) {
  const reveal = shown.value;
  const close = () => {
    putRevealAway();
    restoreFocus();
  };
  if (reveal) {
    return (
      <section class="haven-stage lit" aria-label="The reveal">
        <Hands session={session} shown={reveal} />
        {!phone.value && (
          <div class={reveal.beating ? "haven-stage-card card beating" : "haven-stage-card card"}>
            <Results session={session} shown={reveal} />
          </div>
        )}
        <IconButton
          class="haven-stage-close"
          variant="plain"
          icon={X}
          label="Put the hands away"
          onClick={close}
        />
      </section>
    );
  }
  return phone.value ? null : <OpenPicker session={session} class="haven-floating card" />;
}

function OpenPicker({ session, class: className }: { session: Table; class?: string }) {
  const prompt = session.prompt("throw");
  if (!prompt || !pickerIsOpen(session)) return null;
  return (
    <div class={className}>
      <HandPicker key={`${session.you.value} ${prompt.id}`} session={session} prompt={prompt} />
    </div>
  );
}

export function Dock({ session }: ScreenProps<View>) {
  return shown.value ? <Results session={session} shown={shown.value} /> : <OpenPicker session={session} />;
}

export function Still({ view, seats, marks }: StillProps<View>) {
  return (
    <StillMap
      marks={marks}
      sheet={useSheet(view, seats)}
      label="The map of Haven"
      overlay={(pixel, inked) => <Land view={view} seats={seats} pixel={pixel} inked={inked} />}
    />
  );
}
