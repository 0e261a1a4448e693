/** Keeps the keyboard with the play, and never takes it from what a player is doing elsewhere. */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

let pointing = true;
/** The latest key went into a text, so more of its letters and spaces may be on their way. */
let typing = false;

addEventListener(
  "keydown",
  ({ target, key }) => {
    pointing = false;
    typing =
      target instanceof Element && target.matches("textarea, input") && key !== "Enter" && key !== "Tab";
  },
  true,
);
addEventListener(
  "pointerdown",
  () => {
    pointing = true;
    typing = false;
  },
  true,
);

/**
 * Puts the focus on the step's first control. It rests on the bar itself for a player who points, whose phone
 * would open a list or a keyboard, and for one cut off in mid-sentence, whose next space would press a button.
 */
export function focusMove(bar = document.querySelector<HTMLElement>(".move-bar")): void {
  const control = ["[data-autofocus]", ".primary"].map((start) => bar?.querySelector<HTMLElement>(start));
  ((!pointing && !typing && control.find(Boolean)) || bar)?.focus({ preventScroll: true });
}

/** At each new step, moves the focus if it has nowhere to be or is on one of the bar's own buttons. */
export function useFocusFollows(bar: RefObject<HTMLElement | null>, step: string): void {
  useLayoutEffect(() => {
    const active = document.activeElement ?? document.body;
    const idle = active === document.body || (bar.current?.contains(active) && !active.matches("textarea"));
    if (idle) focusMove(bar.current);
  }, [step]);
}
