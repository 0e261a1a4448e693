/** When stand-ins wait for this player: through a scene that they share, and while a reveal is being read. */

import { signal } from "@preact/signals";
import { useHoldStandIns } from "../../table/standIns";
import { pageVisible, unseen } from "./throws/showing";
import type { Table } from "./view";

/** The step whose scene this player has called to an end. */
const ended = signal("");

const sceneOf = (session: Table) => `${session.table} ${session.you.value} ${session.moment.value.id}`;

/** Whether this player is playing a stand-in's scene, and has neither sealed a hand nor ended it. */
export function inStandInsScene(session: Table): boolean {
  const { activity, focus, throw: open } = session.view.value;
  const you = session.you.value;
  if (!activity || !session.seat(focus)?.companion || (activity.opponent ?? activity.partner) !== you)
    return false;
  if (activity.result || open?.hand || ended.value === sceneOf(session)) return false;
  const step = session.moment.value.id;
  return (
    !activity.framer ||
    session.entries.value.some(({ kind, moment }) => kind === "frame" && moment.id === step)
  );
}

export function endStandInsScene(session: Table): void {
  ended.value = sceneOf(session);
}

export function useRoomFromStandIns(session: Table): void {
  // A tab that nobody is looking at must not keep other people waiting.
  const alone = session.seats.value.filter((seat) => !seat.companion && !seat.left).length === 1;
  useHoldStandIns(session, inStandInsScene(session) || (unseen.value && (alone || pageVisible.value)));
}
