/** What this player has picked or begun. Other players' moves never change it. */

import { signal } from "@preact/signals";
import { t } from "../../../language/translate";
import { focusMove } from "../../../prompts/focus";
import type { Prompt } from "../../../protocol/types.gen";
import { closePanel } from "../../../table/panels";
import { toast } from "../../../ui/messages";
import { areTied, blockedFor, factOf, type Haze } from "../props";
import type { FactView } from "../view.gen";
import { shownAs } from "./flights";

export type Tab = "facts" | "bonds" | "web" | "sheets" | "epilogues";
/** The field that names what each change is made to. */
const TARGETS = {
  increase_fact: "fact",
  decrease_fact: "fact",
  increase_bond: "bond",
  decrease_bond: "bond",
};
export type Change = keyof typeof TARGETS;

/** A move that is waiting for a Fact or Bond to be tapped, for as long as its prompt is open. */
export interface Aim {
  action: Change | Joining;
  prompt: string;
  from?: string;
}

/** The moves that take two Facts. */
type Joining = "establish_bond" | "challenge";

/** The Facts of such a move, in the order that the server wants them. */
export interface Pair {
  prompt: Prompt;
  from: FactView;
  to: FactView;
}

export const tab = signal<Tab | null>(null);
export const picked = signal<string | null>(null);
export const openSheet = signal<string | null>(null);
const aim = signal<Aim | null>(null);
/** What was tapped just before the Fact that is picked, and for which move. */
const pairing = signal<{ first: string; action: Joining; prompt: string } | null>(null);
export const searching = signal(false);
export const query = signal("");
/** The card of the person whose Facts are shown, if not everyone's. */
export const about = signal("");

export function stopSearching(): void {
  searching.value = false;
  query.value = "";
  about.value = "";
}

export function aimOf(session: Haze): Aim | null {
  const held = aim.value;
  return held && session.prompt(held.action)?.id === held.prompt ? held : null;
}

export function takeAim(session: Haze, action: Aim["action"], from?: string): void {
  const prompt = session.prompt(action);
  if (!prompt) return;
  closePanel();
  pick(null);
  aim.value = { action, prompt: prompt.id, from };
  // A search would hide what there is to choose from.
  stopSearching();
  if (tab.value !== "web")
    tab.value = action === "increase_bond" || action === "decrease_bond" ? "bonds" : "facts";
}

export function clear(): void {
  aim.value = null;
  pick(null);
}

export function pick(id: string | null): void {
  pairing.value = null;
  picked.value = id;
}

/** Two Facts make a pair only if both were tapped with a Bond on offer, so no form springs up as a turn arrives. */
function pickNext(session: Haze, id: string): void {
  const [first, prompt] = [picked.value, session.prompt("establish_bond")?.id];
  pick(first === id ? null : id);
  if (first && first !== id && prompt) pairing.value = { first, action: "establish_bond", prompt };
}

/** What was tapped just before the one that is picked, in this turn. */
export function pairedWith(session: Haze): string | null {
  const held = pairing.value;
  return held && session.prompt(held.action)?.id === held.prompt ? held.first : null;
}

/** The two Facts that have been tapped, if the server offers their move. */
export function pairOf(session: Haze): Pair | undefined {
  const [first, second, action] = [pairedWith(session), picked.value, pairing.value?.action];
  if (!first || !second || !action) return undefined;
  const ends = joinable(session, action, first, second);
  const [from, to] = [ends?.from, ends?.to].map((id) => factOf(session.view.value, id));
  const prompt = session.prompt(action);
  return prompt && from && to && { prompt, from, to };
}

/** Whether the open prompt for `action` lists this Fact or Bond in one of its fields. */
export function offered(session: Haze, action: string, id: string, field = 0): boolean {
  return Boolean(session.prompt(action)?.fields[field]?.options?.some((option) => option.value === id));
}

/** The two Facts in the order that the server wants them, if it offers this move between them. */
export function joinable(session: Haze, action: string, one: string, other: string) {
  const pairs = session.prompt(action) && session.view.value.bonding?.pairs;
  const ways = [
    { from: one, to: other },
    { from: other, to: one },
  ];
  return ways.find(({ from, to }) =>
    action === "challenge"
      ? offered(session, action, from) && offered(session, action, to, 1)
      : pairs?.[from]?.includes(to),
  );
}

export function inSights(session: Haze, { action, from }: Aim, id: string): boolean {
  return from ? Boolean(joinable(session, action, from, id)) : offered(session, action, id);
}

function join(first: string, action: Joining, prompt: string, second: string): void {
  clear();
  picked.value = second;
  pairing.value = { first, action, prompt };
}

/** Closes the details, and hands the focus back to the card that opened them. */
export function putDown(): void {
  if (picked.value) shownAs(picked.value)?.focus({ preventScroll: true });
  clear();
}

export function change(session: Haze, action: Change, id: string): void {
  // On a phone's web the details would hide the token's flight.
  if (tab.value === "web") pick(null);
  aim.value = null;
  focusMove();
  session.send(action, { [TARGETS[action]]: id });
}

/** A tap on a Fact or a Bond: it completes the move being aimed, or else opens or closes its details. */
export function tap(session: Haze, id: string): void {
  const aimed = aimOf(session);
  if (!aimed) pickNext(session, id);
  else if (aimed.from === id) takeAim(session, aimed.action);
  else if (!inSights(session, aimed, id)) toast(whyMissed(session, aimed, id));
  else if (aimed.action !== "establish_bond" && aimed.action !== "challenge")
    change(session, aimed.action, id);
  else if (aimed.from) join(aimed.from, aimed.action, aimed.prompt, id);
  else takeAim(session, aimed.action, id);
}

function whyMissed(session: Haze, { action, from }: Aim, id: string): string {
  const view = session.view.value;
  const fact = factOf(view, id);
  const own = (fact ? blockedFor(view, fact) : view.bonds.find((bond) => bond.id === id)?.blocked)?.[action];
  const unbondable = fact && action === "establish_bond" && whyUnbondable(session, fact, from);
  return own || unbondable || t("Choose one of those that are ringed, or cancel.");
}

function whyUnbondable(session: Haze, fact: FactView, from: string | undefined): string | undefined {
  const view = session.view.value;
  if (from && areTied(view, from, fact.id)) return view.bonding?.no_end;
  return fact.creator === session.you.value
    ? t("That Fact is bonded to every other.")
    : view.bonding?.no_start;
}

/** Why this Fact and the live one tapped just before it, which have no Bond, cannot be given one. */
export function whyUnpaired(session: Haze, fact: FactView): string | undefined {
  const view = session.view.value;
  const first = factOf(view, pairedWith(session));
  if (!first?.rating || pairOf(session) || areTied(view, first.id, fact.id)) return undefined;
  return blockedFor(view, fact).establish_bond ?? view.bonding?.no_start;
}

/** Why this seat has no turn to spend just now, or "" if it has. */
export function whyNotNow(session: Haze): string {
  if (session.prompt("pass")) return "";
  if (session.paused.value) return t("The game is paused.");
  return session.view.value.waiting || t("Play is waiting for more players.");
}
