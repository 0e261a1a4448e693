/** The controls for the step at hand: in a phone's dock, or at the foot of the rail. */

import { BookOpen, HandFist, History } from "lucide-preact";
import type { ComponentType, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../language/translate";
import { MoveBar } from "../../../prompts/MoveBar";
import { openPanel } from "../../../table/panels";
import { Button } from "../../../ui/Button";
import { phone } from "../../../ui/media";
import { keepPlan, planned } from "../screenState";
import { inStandInsScene } from "../standIns";
import { Hands, HandsOrNot, picksNow } from "../throws/Hands";
import { shown } from "../throws/showing";
import type { Table } from "../view";
import { BeginScene, Explore, Practice, WhatNext } from "./Activities";
import type { Asked } from "./parts";
import { ChooseEncounter, ClaimSector, OrderArrivals } from "./SettingUp";
import { AddToMap, Conclude, Effect, Epilogue, Frame, Memory, PlayScene, ReplayOrMap } from "./Telling";
import { Told } from "./Told";
import "./moves.css";

/** Shown as soon as play needs them. */
const NEEDED: Record<string, ComponentType<Asked>> = {
  order_arrivals: OrderArrivals,
  choose_encounter: ChooseEncounter,
  claim_sector: ClaimSector,
  add_to_map: AddToMap,
  frame: Frame,
  conclude: Conclude,
  tell_effect: Effect,
  reminisce: Memory,
  epilogue: Epilogue,
};

/** Shown once the player has taken them up. */
const PLANNED: Record<string, ComponentType<Asked>> = {
  begin_scene: BeginScene,
  explore: Explore,
  practice: Practice,
  conclude: Conclude,
  throw: Hands,
};

export const ACTIONS = [...Object.keys(NEEDED), ...Object.keys(PLANNED)];

function Ended() {
  return (
    <>
      <Button icon={History} onClick={() => openPanel({ name: "replay" })}>
        {t("Replay")}
      </Button>
      <Button variant="primary" icon={BookOpen} onClick={() => openPanel({ name: "storybook" })}>
        {t("Open the storybook")}
      </Button>
    </>
  );
}

/** The step's controls. Their key names the step. */
function controlsFor(session: Table): VNode | undefined {
  const { phase } = session.view.value;
  if (phase === "ended") return <Ended key="ended" />;
  const prompts = session.prompts.value.filter((prompt) => !prompt.of_table);
  const hand = session.prompt("throw");
  const asked =
    prompts.find(({ action, needed }) => needed && action in NEEDED) ??
    prompts.find(({ action }) => action === planned(session)) ??
    (hand && picksNow(session, hand) ? hand : undefined);
  const Controls = asked && (NEEDED[asked.action] ?? PLANNED[asked.action]);
  if (Controls) return <Controls key={`${asked.id} ${asked.needed}`} session={session} prompt={asked} />;
  if (hand) return <HandsOrNot key={`later ${hand.id}`} session={session} prompt={hand} />;
  if (prompts.some(({ action, needed }) => needed && action in PLANNED))
    return <WhatNext key="next" session={session} />;
  if (inStandInsScene(session) && !session.paused.value) return <PlayScene key="scene" session={session} />;
  return phase === "retrospective" ? <ReplayOrMap key="looking back" /> : undefined;
}

export function ToldForMove({ session }: { session: Table }) {
  return controlsFor(session) && !shown.value?.beating ? <Told session={session} /> : null;
}

export function Move({ session }: { session: Table }) {
  const controls = controlsFor(session);
  const beating = shown.value?.beating;
  const step = `${controls?.key} ${beating} ${shown.value !== null}`;
  // An activity that was opened for its waiting words must stay open if they are deleted.
  useLayoutEffect(() => keepPlan(session), [step]);
  return (
    <MoveBar step={step} class="haven-move">
      {!phone.value && <ToldForMove session={session} />}
      {controls && beating ? (
        <Button icon={HandFist} aria-disabled>
          {t("One, two, three…")}
        </Button>
      ) : (
        controls
      )}
    </MoveBar>
  );
}
