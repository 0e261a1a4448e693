/** What this screen has open. The board, the dock and the main button share it. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Prompt } from "../../protocol/types.gen";
import { reducedMotion } from "../../ui/media";
import type { Spot, Table } from "./view";
import type { Reading, Reveal } from "./view.gen";

const BEATS_MS = 3 * 350;
const READING_MS = 5000;

export interface Shown {
  reveal: Reveal;
  reading: Reading;
  /** The fists are still closed. */
  beating: boolean;
}

export const shown = signal<Shown | null>(null);
export const chosenSector = signal<number | null>(null);
export const visited = signal<Spot | null>(null);
/** The month in which this player asked to draw their find. */
export const sketching = signal<number | null>(null);
export const replayPutAway = signal(false);

/** A player's own choice to open or shut the hand picker, for one seat and throw. */
const picker = signal<{ key: string; open: boolean } | null>(null);

const throwKey = (session: Table, prompt: Prompt) => `${session.you.value} ${prompt.id}`;

/** A needed throw opens the picker, except for the player who decides when a scene is in doubt. */
export function pickerIsOpen(session: Table): boolean {
  const prompt = session.prompt("throw");
  if (!prompt || shown.value) return false;
  if (picker.value?.key === throwKey(session, prompt)) return picker.value.open;
  return prompt.needed && !decidesWhenToThrow(session);
}

export function pickerWasAskedFor(): boolean {
  return picker.peek()?.open ?? false;
}

export function decidesWhenToThrow(session: Table): boolean {
  const { throw: open, focus } = session.view.value;
  return (open?.purpose === "scene" || open?.purpose === "explore") && focus === session.you.value;
}

export function setPicker(session: Table, open: boolean): void {
  const prompt = session.prompt("throw");
  picker.value = prompt ? { key: throwKey(session, prompt), open } : null;
}

/** Forgets the player's choice, so that the picker opens again if their sealed hand is dropped. */
export function forgetPicker(): void {
  picker.value = null;
}

export function putRevealAway(): void {
  shown.value = null;
}

/** The next table that this page opens starts with nothing left over. */
function reset(): void {
  for (const part of [shown, chosenSector, visited, sketching, picker]) part.value = null;
  replayPutAway.value = false;
}

/** Animates each reveal. On opening the page, shows the latest if players have yet to act on it. */
export function useReveals(session: Table): void {
  useLayoutEffect(() => {
    let seen: string | undefined;
    let lingers = false;
    let timers: number[] = [];
    const later = (ms: number, then: () => void) => timers.push(window.setTimeout(then, ms));
    const stop = session.view.subscribe((view) => {
      const { reveal, reading } = view;
      const latest = reveal && reading ? `${reading.number} ${JSON.stringify(reveal.hands)}` : "";
      const [opening, changed] = [seen === undefined, seen !== latest];
      seen = latest;
      const current = shown.peek();
      if (!changed) {
        if (!current || !reading) return;
        if (reading.fresh && view.drawing?.subject !== "practice") shown.value = { ...current, reading };
        else if (!lingers || view.phase === "retrospective") putRevealAway();
        return;
      }
      timers.forEach(clearTimeout);
      timers = [];
      if (!reveal || !reading?.fresh || (opening && view.drawing?.subject === "practice"))
        return putRevealAway();
      const beating = !opening && !reducedMotion.peek();
      shown.value = { reveal, reading, beating };
      lingers = !opening;
      if (beating)
        later(BEATS_MS, () => {
          if (shown.value) shown.value = { ...shown.value, beating: false };
        });
      // The others may move on at once, and the hands should still be there long enough to read.
      later(READING_MS, () => {
        lingers = false;
        if (!session.view.peek().reading?.fresh) putRevealAway();
      });
    });
    return () => {
      stop();
      timers.forEach(clearTimeout);
      reset();
    };
  }, [session]);
}

/** Gives the keyboard somewhere to go on from, when the control that was just used has gone. */
export function restoreFocus(): void {
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const main = document.querySelector<HTMLElement>(".haven-main");
    (main?.querySelector<HTMLElement>(".primary") ?? main)?.focus({ preventScroll: true });
  });
}
