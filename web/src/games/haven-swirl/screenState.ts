/** What this screen has open. The board, the rail and the move bar share it. */

import { signal } from "@preact/signals";
import { focusMove } from "../../prompts/focus";
import type { Prompt } from "../../protocol/types.gen";
import { putRevealAway } from "./throws/showing";
import type { Spot, Table } from "./view";

export const visited = signal<Spot | null>(null);
/** The month in which this player asked to draw their find. */
export const sketching = signal<number | null>(null);
export const replayPutAway = signal(false);

/** One of several open moves, which a player has taken up for one step of play. Null has been put down again. */
const takenUp = signal<{ step: string; action: string | null } | null>(null);

const stepOf = (session: Table) =>
  `${session.you.value} ${session.moment.value.id} ${session.view.value.done.length}`;
const OPENING_WORDS: Record<string, string> = {
  begin_scene: "want",
  explore: "looking_for",
  practice: "goal",
};

function hasWordsWaiting(session: Table, prompt: Prompt): boolean {
  const field = OPENING_WORDS[prompt.action];
  return field !== undefined && session.stepDraft(prompt, field).value !== "";
}

/** The action that this player has taken up. After a reload, it is the activity that they had begun to write. */
export function planned(session: Table): string | undefined {
  const chosen = takenUp.value;
  if (chosen?.step === stepOf(session)) return session.prompt(chosen.action ?? "")?.action;
  return session.prompts.value.find((prompt) => hasWordsWaiting(session, prompt))?.action;
}

export function keepPlan(session: Table): void {
  const action = planned(session);
  if (action && takenUp.value?.step !== stepOf(session)) takenUp.value = { step: stepOf(session), action };
}

export function plan(session: Table, action: string | null): void {
  takenUp.value = { step: stepOf(session), action };
  if (action) putRevealAway();
  // The press may have come from a seat, a spot or a card.
  requestAnimationFrame(() => document.activeElement?.matches("textarea") || focusMove());
}

export function planExplore(session: Table, { direction, distance }: Spot): void {
  const prompt = session.prompt("explore");
  if (!prompt) return;
  session.stepDraft(prompt, "direction").value = direction;
  session.stepDraft(prompt, "distance").value = distance;
  plan(session, "explore");
}

/** The spot that this player is about to set out for. */
export function plannedSpot(session: Table): Partial<Spot> {
  const prompt = planned(session) === "explore" && session.prompt("explore");
  if (!prompt) return {};
  const [direction, distance] = ["direction", "distance"].map(
    (field) => session.stepDraft(prompt, field).value,
  );
  return { direction, distance } as Partial<Spot>;
}

/** The next table that this page opens starts with nothing left over. */
export function resetScreen(): void {
  for (const part of [visited, sketching, takenUp]) part.value = null;
  replayPutAway.value = false;
}
