import { useSignal } from "@preact/signals";
import { ArrowDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";
import { Button } from "../../ui/Button";

const PAGE = 100;
const MOST_MISSED = 200;
const LEAD_IN = 20;
const NEAR_THE_END = 40;
const SECONDS_TO_READ = 5;

interface Props {
  label: string;
  entries: readonly Entry[];
  /** Start at the first entry after this seq. Once it is unset, go to the end. */
  startAfter?: number;
  /** Go to this entry. Its element has `data-sought`, and each new object is a new jump. */
  goTo?: { entry: string } | null;
  /** Called when the end has stayed on screen long enough for what follows `startAfter` to count as read. */
  onRead?: () => void;
  children: (shown: readonly Entry[]) => ComponentChildren;
}

/** Shows only the latest entries until asked for more, and follows new ones only for a reader who is at the end. */
export function Scroll({ label, entries, startAfter, goTo, onRead, children }: Props) {
  const box = useRef<HTMLElement>(null);
  /** The first entry shown, fixed while the reader is away from the end. */
  const from = useSignal<Entry | null>(null);
  /** How many are shown after a jump, so that one to the start of a long story does not render it all. */
  const most = useSignal(Number.POSITIVE_INFINITY);
  const arriving = useRef(false);
  const fromEnd = useRef<number | null>(null);
  const following = useRef(true);
  const lastTop = useRef(0);

  const fixed = from.value;
  const latest = Math.max(0, entries.length - PAGE);
  const firstNew =
    startAfter === undefined ? -1 : entries.findIndex(({ seq, about }) => seq > startAfter && !about);
  const natural = firstNew < 0 ? latest : Math.max(latest - MOST_MISSED, Math.min(latest, firstNew));
  const start = fixed === null ? natural : indexOf(fixed, entries);
  const shown = entries.slice(start, start + most.value);
  const cut = start + shown.length < entries.length;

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

  useEffect(() => {
    if (startAfter === undefined) return;
    let seconds = 0;
    const timer = setInterval(() => {
      seconds = following.current && !document.hidden ? seconds + 1 : 0;
      if (seconds > 0 && seconds % SECONDS_TO_READ === 0) onRead?.();
    }, 1000);
    return () => clearInterval(timer);
  }, [startAfter, onRead]);

  useEffect(() => {
    const index = entries.findIndex(({ id }) => id === goTo?.entry);
    if (index < 0) return;
    following.current = false;
    arriving.current = true;
    const first = Math.max(0, Math.min(index - LEAD_IN, latest));
    most.value = entries.length - first > 3 * PAGE ? 2 * PAGE : Number.POSITIVE_INFINITY;
    // A copy, so that a second jump to the same place renders too.
    from.value = entries[first] ? { ...entries[first] } : null;
  }, [goTo]);

  useEffect(() => {
    const element = box.current;
    const sought = element?.querySelector<HTMLElement>("[data-sought]");
    if (!arriving.current || !element || !sought) return;
    arriving.current = false;
    const { top } = (sought.querySelector("mark") ?? sought).getBoundingClientRect();
    const above = sought.matches("li") ? 8 : element.clientHeight / 3;
    element.scrollTop += top - element.getBoundingClientRect().top - above;
    lastTop.current = element.scrollTop;
    sought.focus({ preventScroll: true });
    onScroll({ currentTarget: element });
  }, [fixed]);

  function onScroll({ currentTarget }: { currentTarget: HTMLElement }) {
    if (arriving.current) return;
    // The end can move away by itself, as when a picture arrives: only scrolling up leaves it.
    following.current =
      (atEnd(currentTarget) && !cut) || (following.current && currentTarget.scrollTop >= lastTop.current);
    lastTop.current = currentTarget.scrollTop;
    from.value = following.current ? null : (shown[0] ?? null);
    if (following.current) most.value = Number.POSITIVE_INFINITY;
  }

  function showEarlier() {
    if (box.current) fromEnd.current = box.current.scrollHeight - box.current.scrollTop;
    following.current = false;
    from.value = entries[Math.max(0, start - PAGE)] ?? null;
    most.value += Math.min(start, PAGE);
  }

  function showLatest() {
    following.current = true;
    arriving.current = false;
    most.value = Number.POSITIVE_INFINITY;
    from.value = null;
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
              {t("Show earlier")}
            </Button>
          )}
          {children(shown)}
          {cut && (
            <Button variant="quiet" class="story-earlier" repeats onClick={() => (most.value += PAGE)}>
              {t("Show later")}
            </Button>
          )}
        </div>
      </section>
      {fixed !== null && (
        <Button class="story-latest" icon={ArrowDown} onClick={showLatest}>
          {t("Latest")}
        </Button>
      )}
    </div>
  );
}

/** Where the entry stands or, if it is gone, where it stood. */
function indexOf({ id, seq, about }: Entry, entries: readonly Entry[]): number {
  const own = entries.findIndex((entry) => entry.id === id);
  return Math.max(
    0,
    own >= 0 ? own : entries.findIndex((entry) => !entry.about && entry.seq >= (about || seq)),
  );
}

function atEnd(element: HTMLElement): boolean {
  return element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_THE_END;
}
