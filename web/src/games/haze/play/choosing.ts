/** What this player has picked or begun. Other players' moves never change it. */

import { signal } from "@preact/signals";
import { closePanel, openPrompt } from "../../../table/panels";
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
  action: Change | "establish_bond";
  prompt: string;
  from?: string;
}

export const tab = signal<Tab | null>(null);
export const picked = signal<string | null>(null);
export const writing = signal(false);
export const openSheet = signal<string | null>(null);
const aim = signal<Aim | null>(null);
const pairing = signal<{ first: string; prompt: string } | null>(null);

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
  if (tab.value !== "web")
    tab.value = action === "increase_bond" || action === "decrease_bond" ? "bonds" : "facts";
}

export function dropAim(): void {
  aim.value = null;
}

export function pick(id: string | null): void {
  pairing.value = null;
  picked.value = id;
}

/** Two Facts make a pair only if both were tapped with a Bond on offer, so no form springs up as a turn arrives. */
function pickNext(session: Haze, id: string): void {
  const [first, prompt] = [picked.value, session.prompt("establish_bond")?.id];
  pick(first === id ? null : id);
  if (first && first !== id && prompt) pairing.value = { first, prompt };
}

/** What was tapped just before the one that is picked, in this turn. */
export function pairedWith(session: Haze): string | null {
  const held = pairing.value;
  return held && session.prompt("establish_bond")?.id === held.prompt ? held.first : null;
}

/** Whether the open prompt for `action` lists this Fact or Bond in one of its fields. */
export function offered(session: Haze, action: string, id: string, field = 0): boolean {
  return Boolean(session.prompt(action)?.fields[field]?.options?.some((option) => option.value === id));
}

/** The ends in the order that the server wants them, if it offers a Bond between these two. */
export function bondable(
  session: Haze,
  one: string,
  other: string,
): { from: string; to: string } | undefined {
  const pairs = session.prompt("establish_bond") && session.view.value.bonding?.pairs;
  const ways = [
    { from: one, to: other },
    { from: other, to: one },
  ];
  return ways.find(({ from, to }) => pairs?.[from]?.includes(to));
}

export function inSights(session: Haze, { action, from }: Aim, id: string): boolean {
  return from ? Boolean(bondable(session, from, id)) : offered(session, action, id);
}

function tie(session: Haze, ends: { from: string; to: string }): void {
  const prompt = session.prompt("establish_bond");
  dropAim();
  pick(null);
  if (prompt) openPrompt(prompt, ends);
}

/** Closes the details, and hands the focus back to the card that opened them. */
export function putDown(): void {
  if (picked.value) shownAs(picked.value)?.focus({ preventScroll: true });
  pick(null);
  dropAim();
}

export function change(session: Haze, action: Change, id: string): void {
  // On a phone's web the details would hide the token's flight.
  if (tab.value === "web") putDown();
  dropAim();
  session.send(action, { [TARGETS[action]]: id });
}

/** A tap on a Fact or a Bond: it completes the move being aimed, or else opens or closes its details. */
export function tap(session: Haze, id: string): void {
  const aimed = aimOf(session);
  if (!aimed) pickNext(session, id);
  else if (aimed.from === id) takeAim(session, aimed.action);
  else if (!inSights(session, aimed, id)) toast(whyMissed(session, aimed, id));
  else if (aimed.action !== "establish_bond") change(session, aimed.action, id);
  else if (!aimed.from) takeAim(session, aimed.action, id);
  else tie(session, bondable(session, aimed.from, id) ?? { from: aimed.from, to: id });
}

function whyMissed(session: Haze, { action, from }: Aim, id: string): string {
  const view = session.view.value;
  const fact = factOf(view, id);
  const own = (fact ? blockedFor(view, fact) : view.bonds.find((bond) => bond.id === id)?.blocked)?.[action];
  const unbondable = fact && action === "establish_bond" && whyUnbondable(session, fact, from);
  return own || unbondable || "Choose one of those that are ringed, or cancel.";
}

function whyUnbondable(session: Haze, fact: FactView, from: string | undefined): string | undefined {
  const view = session.view.value;
  if (from && areTied(view, from, fact.id)) return view.bonding?.no_end;
  return fact.creator === session.you.value ? "That Fact is bonded to every other." : view.bonding?.no_start;
}

/** Why this seat has no turn to spend just now, or "" if it has. */
export function whyNotNow(session: Haze): string {
  if (session.prompt("pass")) return "";
  if (session.paused.value) return "The game is paused.";
  return session.view.value.waiting || "Play is waiting for more players.";
}
