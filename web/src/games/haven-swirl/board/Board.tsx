import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../../language/translate";
import { SharedMap } from "../../../map/ui/SharedMap";
import { StillMap } from "../../../map/ui/StillMap";
import type { Prompt, Seat } from "../../../protocol/types.gen";
import type { GameScreens, ScreenProps, StillProps } from "../../../table/screens";
import { lazy } from "../../../ui/lazy";
import { CharacterForm } from "../forms/Character";
import {
  planExplore,
  planned,
  plannedSpot,
  replayPutAway,
  resetScreen,
  sketching,
  visited,
} from "../screenState";
import { useRoomFromStandIns } from "../standIns";
import { Fists } from "../throws/Hands";
import { Reveal } from "../throws/Reveal";
import { shown, useReveals } from "../throws/showing";
import type { Spot, Table } from "../view";
import type { View } from "../view.gen";
import { VisitedSpot } from "./Finds";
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
  useRoomFromStandIns(session);
  useEffect(() => resetScreen, [session]);
  const sheet = useSheet(session.view.value, session.seats.value);
  const notes = useNotes(session);
  const view = session.view.value;
  const seats = session.seats.value;
  const arms = view.sectors.length;
  const claim = session.prompt("claim_sector");
  const newSheet = session.prompt("create_character");
  const busy = shown.value !== null || newSheet !== undefined;
  const drawing = busy ? null : view.drawing;
  const invite = busy ? undefined : invitation(view);
  const plan = planned(session);
  const explore = !plan || plan === "explore" ? session.prompt("explore") : undefined;
  const choosing = claim ?? (plan ? explore : undefined);
  const askedOnTheRoad = session.prompt("order_arrivals") ?? session.prompt("choose_encounter");
  const bound = indexOf(plannedSpot(session));

  function onSpot(spot: Spot) {
    // A first tap plans the way there, and a second tells what was found before.
    const found = view.finds.some((find) => indexOf(find) === indexOf(spot));
    if (found && (!explore || indexOf(spot) === bound)) visited.value = spot;
    else planExplore(session, spot);
  }

  if (view.phase === "retrospective" && !replayPutAway.value && !drawing && !busy && !claim)
    return <LookingBack session={session} />;
  return (
    <>
      <SharedMap
        session={session}
        sheet={sheet}
        tools={busy ? "hidden" : invite ? "open" : "folded"}
        invite={invite}
        choose={choosing && { key: choosing.id, box: sheet.box }}
        mayChoose={explore !== undefined}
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
              exploring={explore !== undefined}
              bound={bound}
              choosing={(choosing ?? askedOnTheRoad) !== undefined}
              onSpot={claim || invite ? undefined : onSpot}
            />
            {claim && <FreeArms session={session} prompt={claim} arms={arms} pixel={pixel} />}
          </>
        )}
      />
      <Fists session={session} />
      {shown.value ? (
        <Reveal session={session} shown={shown.value} />
      ) : (
        newSheet && <NewSheet session={session} prompt={newSheet} />
      )}
      <VisitedSpot session={session} />
    </>
  );
}

const Replay = lazy(async () => (await import("../../../storybook/Replay")).default);

function LookingBack({ session }: { session: Table }) {
  return (
    <section class="haven-looking-back" aria-label={t("The year, replayed")}>
      <Replay session={session} screens={{ Still } as Pick<GameScreens, "Still">} />
    </section>
  );
}

function NewSheet({ session, prompt }: { session: Table; prompt: Prompt }) {
  return (
    <section class="haven-stage haven-new-sheet" aria-label={prompt.title}>
      <div class="card">
        <CharacterForm key={session.you.value} session={session} prompt={prompt} done={() => {}} />
      </div>
    </section>
  );
}

export function Still({ view, seats, marks }: StillProps<View>) {
  return (
    <StillMap
      marks={marks}
      sheet={useSheet(view, seats)}
      label={t("The map of Haven")}
      overlay={(pixel, inked) => <Land view={view} seats={seats} pixel={pixel} inked={inked} />}
    />
  );
}
