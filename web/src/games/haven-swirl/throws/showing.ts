/** When a reveal is on show: until it has been seen and acted on, or the player puts it away. */

import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { topmostDialog } from "../../../ui/Dialog";
import { reducedMotion } from "../../../ui/media";
import type { Table } from "../view";
import type { Reading, Reveal, View } from "../view.gen";

const BEATS_MS = 3 * 350;
const READING_MS = 5000;

export interface Shown {
  reveal: Reveal;
  reading: Reading;
  /** The fists are still closed. */
  beating: boolean;
}

export const shown = signal<Shown | null>(null);
/** The reveal has yet to be in view for long enough to read. */
export const unseen = signal(false);

export const pageVisible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  pageVisible.value = !document.hidden;
});

export function putRevealAway(): void {
  shown.value = null;
  unseen.value = false;
}

/** Whether players have yet to tell what the latest reveal means. */
const toBeTold = ({ reading, drawing }: View) => reading?.fresh && drawing?.subject !== "practice";

/** Animates each reveal. On opening the page, shows the latest if players have yet to act on it. */
export function useReveals(session: Table): void {
  useLayoutEffect(() => {
    let known: string | undefined;
    let beats = 0;
    const stopFollowing = session.view.subscribe((view) => {
      const { reveal, reading } = view;
      const latest = reveal && reading ? `${reading.number} ${JSON.stringify(reveal.hands)}` : "";
      const [opening, changed] = [known === undefined, known !== latest];
      known = latest;
      if (!changed) {
        // Its words change with the table's language. Once it is not fresh, the view has fewer of them.
        const onShow = shown.peek();
        if (onShow && reading?.fresh) shown.value = { ...onShow, reading };
        if (!toBeTold(view) && !unseen.peek()) putRevealAway();
        return;
      }
      clearTimeout(beats);
      if (!reveal || !reading?.fresh || (opening && !toBeTold(view))) return putRevealAway();
      shown.value = { reveal, reading, beating: !opening && !reducedMotion.peek() };
      unseen.value = false;
      unseen.value = !opening;
      beats = window.setTimeout(() => {
        if (shown.value?.beating) shown.value = { ...shown.value, beating: false };
      }, BEATS_MS);
    });
    const stopTiming = effect(() => {
      if (!unseen.value || !pageVisible.value || topmostDialog.value) return;
      const timer = setTimeout(() => {
        unseen.value = false;
        if (!toBeTold(session.view.peek())) putRevealAway();
      }, READING_MS);
      return () => clearTimeout(timer);
    });
    return () => {
      stopFollowing();
      stopTiming();
      clearTimeout(beats);
      putRevealAway();
    };
  }, [session]);
}
