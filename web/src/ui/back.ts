/**
 * Back closes the topmost dialog or sheet, and leaves the page only when none is open.
 *
 * Each one that is open has an entry in the browser's history. Closing it by hand leaves its entry for the next to
 * use, since going back by script is asynchronous, and would cancel a link or a reload that followed at once.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

const closers: { current: () => void }[] = [];

/** How many dialogs the current entry stands for. An entry that a link made has no such number. */
const depthOfEntry = (): number | undefined => history.state?.dialogs;

let lastDepth = depthOfEntry() ?? 0;

addEventListener("popstate", () => {
  const depth = depthOfEntry();
  const wentBack = depth !== undefined && depth < lastDepth;
  lastDepth = depth ?? 0;
  if (!wentBack) return;
  const closing = closers.slice(depth).reverse();
  for (const close of closing) close.current();
  if (!closing.length) history.back();
});

/** While `open`, Back calls `close`. `Dialog` does this itself: it is for other things that lie over the board. */
export function useBackCloses(close: () => void, open = true): void {
  const closer = useRef(close);
  closer.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    closers.push(closer);
    if (depthOfEntry() === undefined) history.replaceState({ dialogs: 0 }, "");
    while (lastDepth < closers.length) history.pushState({ dialogs: ++lastDepth }, "");
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, [open]);
}
