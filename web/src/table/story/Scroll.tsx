import { useSignal } from "@preact/signals";
import { ArrowDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../protocol/types.gen";
import { Button } from "../../ui/Button";

const PAGE = 100;
const MOST_MISSED = 200;
const NEAR_THE_END = 40;

interface Props {
  label: string;
  entries: readonly Entry[];
  /** Start at the first entry after this seq. Once it is unset, go to the end. */
  startAfter?: number;
  children: (shown: readonly Entry[]) => ComponentChildren;
}

/** Shows only the latest entries until asked for more, and follows new ones only for a reader who is at the end. */
export function Scroll({ label, entries, startAfter, children }: Props) {
  const box = useRef<HTMLElement>(null);
  /** The first seq shown, fixed while the reader is away from the end. */
  const from = useSignal<number | null>(null);
  const fromEnd = useRef<number | null>(null);
  const following = useRef(true);
  const lastTop = useRef(0);

  const fixed = from.value;
  const latest = Math.max(0, entries.length - PAGE);
  const firstNew = startAfter === undefined ? -1 : entries.findIndex(({ seq }) => seq > startAfter);
  const natural = firstNew < 0 ? latest : Math.max(latest - MOST_MISSED, Math.min(latest, firstNew));
  const start = fixed === null ? natural : entries.findIndex(({ seq }) => seq >= fixed);
  const shown = entries.slice(Math.max(0, start));

  function toEnd(element: HTMLElement) {
    element.scrollTop = element.scrollHeight;
    lastTop.current = element.scrollTop;
  }

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    if (fromEnd.current !== null) element.scrollTop = element.scrollHeight - fromEnd.current;
    else if (following.current) toEnd(element);
    fromEnd.current = null;
  });

  useLayoutEffect(() => {
    const element = box.current;
    if (!element?.firstElementChild) return;
    const observer = new ResizeObserver(() => following.current && toEnd(element));
    observer.observe(element);
    observer.observe(element.firstElementChild);
    return () => observer.disconnect();
  }, []);

  // Not a layout effect: a phone's sheet has no size until its content's layout effects have run.
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const first = startAfter === undefined ? null : element.querySelector(".story-new");
    if (first)
      element.scrollTop += first.getBoundingClientRect().top - element.getBoundingClientRect().top - 48;
    else toEnd(element);
    following.current = atEnd(element);
  }, [startAfter]);

  function onScroll({ currentTarget }: { currentTarget: HTMLElement }) {
    // The end can move away by itself, as when a picture arrives: only scrolling up leaves it.
    following.current =
      atEnd(currentTarget) || (following.current && currentTarget.scrollTop >= lastTop.current);
    lastTop.current = currentTarget.scrollTop;
    from.value = following.current ? null : (shown[0]?.seq ?? null);
  }

  function showEarlier() {
    if (box.current) fromEnd.current = box.current.scrollHeight - box.current.scrollTop;
    following.current = false;
    from.value = entries[Math.max(0, start - PAGE)]?.seq ?? null;
  }

  return (
    <div class="story-window">
      <section
        ref={box}
        class={fixed === null ? "story-scroll following" : "story-scroll"}
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be in reach of the keyboard
        tabIndex={0}
        onScroll={onScroll}
      >
        <div>
          {start > 0 && (
            <Button variant="quiet" class="story-earlier" repeats onClick={showEarlier}>
              Show earlier
            </Button>
          )}
          {children(shown)}
        </div>
      </section>
      {fixed !== null && (
        <Button class="story-latest" icon={ArrowDown} onClick={() => box.current && toEnd(box.current)}>
          Latest
        </Button>
      )}
    </div>
  );
}

function atEnd(element: HTMLElement): boolean {
  return element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_THE_END;
}
