/** Decides what each finger, stylus and mouse button is doing: using the tool, moving the view, or just resting. */

import { between, clamp, distance, type Point } from "../model/geometry";
import type { Sample } from "../model/strokes";
import type { Stage } from "../render/stage";

/** One use of a tool. Points are in map units. */
export interface Gesture {
  move(samples: Sample[]): void;
  end(): void;
  cancel(): void;
}

export interface ToolHandler {
  /** Closes what is open over the paper. Returns true if anything was, and then a tap does no more. */
  dismiss(): boolean;
  /** Whether a tap here is the tool's, though one of the game's buttons is there. */
  wants(at: Point, coarse: boolean): boolean;
  /** Null leaves the pointer to move the view, or to tap. */
  begin(at: Sample, how: { coarse: boolean; shift: boolean; erasing: boolean }): Gesture | null;
  tap(at: Point, coarse: boolean): void;
}

interface Contact {
  type: string;
  first: Point;
  last: Point;
  since: number;
  /** False once it has moved, or had another finger beside it. */
  taps: boolean;
  /** Who gets it if it turns out to be a tap: the tool, one of the game's buttons, or nobody. */
  tapFor: "tool" | "button" | "nobody";
  /** Starts the tool's gesture. When the tap is not the tool's, that waits until the contact moves. */
  begin?: () => Gesture | null | undefined;
  gesture?: Gesture | null;
}

const TAP_PIXELS = 7;
/** Safari reports a flat finger as wider than this, so size tells a palm only where a stylus has been seen. */
const PALM_PIXELS = 70;
/** For this long after a stylus was near, touches are a palm's; and for this long after it drew, fingers only pan. */
const PALM_MS = 400;
const STYLUS_MS = 30_000;
/** A second finger turns a stroke into a pinch, unless the stroke has gone on this long and this far. */
const SETTLED = { ms: 500, pixels: 40 };
const ERASER_END = 5;

export class Pointers {
  /** While the space bar is held, every tool moves the view. */
  panning = false;
  private readonly contacts = new Map<number, Contact>();
  private stylusNear = Number.NEGATIVE_INFINITY;
  private stylusDrew = Number.NEGATIVE_INFINITY;
  /** The latest contact came down on one of the game's buttons, but is not to press it. */
  private swallowsClick = false;

  constructor(
    private readonly stage: Stage,
    private readonly handler: () => ToolHandler | undefined,
  ) {}

  listen(frame: HTMLElement): () => void {
    const stopper = new AbortController();
    const options = { signal: stopper.signal, passive: false };
    frame.addEventListener("pointerdown", (event) => this.down(event, frame), options);
    frame.addEventListener("click", (event) => this.click(event), { ...options, capture: true });
    frame.addEventListener("wheel", (event) => this.wheel(event, frame), options);
    addEventListener("pointermove", (event) => this.move(event, frame), options);
    addEventListener("pointerup", (event) => this.up(event), options);
    addEventListener("pointercancel", (event) => this.drop(event.pointerId), options);
    // Safari starts its loupe, Scribble and page zoom from these, whatever `touch-action` says.
    for (const name of ["touchstart", "touchmove", "gesturestart", "contextmenu"]) {
      frame.addEventListener(name, (event) => onButton(event) || event.preventDefault(), options);
    }
    return () => {
      stopper.abort();
      for (const id of this.contacts.keys()) this.drop(id);
    };
  }

  private down(event: PointerEvent, frame: HTMLElement): void {
    const { pointerType: type, pointerId: id, timeStamp: now } = event;
    this.drop(id);
    if (type === "touch" && !this.admitFinger(event)) return;
    if (type !== "touch") for (const other of this.contacts.keys()) this.drop(other);
    if (type === "pen") this.stylusNear = this.stylusDrew = now;
    this.stage.camera.corner = frame.getBoundingClientRect();
    const at = this.pixel(event);
    const alone = this.contacts.size === 0;
    const erasing = event.button === ERASER_END;
    const acts = alone && !this.panning && (event.button === 0 || erasing);
    const fingerPans = type === "touch" && now - this.stylusDrew < STYLUS_MS;
    const taps = acts && !fingerPans;
    const handler = this.handler();
    const start = this.sample(event);
    const how = { coarse: type === "touch", shift: event.shiftKey, erasing };
    const pressing = onButton(event) && !(taps && (erasing || handler?.wants(start, how.coarse)));
    const tapFor = handler?.dismiss() ? "nobody" : pressing ? "button" : "tool";
    const contact: Contact = { type, first: at, last: at, since: now, taps, tapFor };
    this.contacts.set(id, contact);
    this.swallowsClick = onButton(event) && tapFor !== "button";
    this.stage.camera.stop();
    this.stage.painter.setPointerDown(true);
    if (taps && tapFor === "tool") contact.gesture = handler?.begin(start, how);
    else if (taps) contact.begin = () => handler?.begin(start, how);
    if (tapFor === "button") return;
    event.preventDefault();
    frame.focus({ preventScroll: true });
  }

  private click(event: MouseEvent): void {
    // A click with no `detail` comes from a keyboard or a screen reader, and follows no contact.
    if (event.detail && this.swallowsClick) event.stopPropagation();
    this.swallowsClick = false;
  }

  private admitFinger({ timeStamp: now, width, height }: PointerEvent): boolean {
    const others = [...this.contacts.values()];
    if (others.length > 1 || others.some(({ type }) => type !== "touch")) return false;
    if (now - this.stylusNear < PALM_MS) return false;
    if (Number.isFinite(this.stylusNear) && Math.min(width, height) > PALM_PIXELS) return false;
    const [first] = others;
    if (!first) return true;
    const settled = now - first.since > SETTLED.ms && distance(first.first, first.last) > SETTLED.pixels;
    if (first.gesture && settled) return false;
    first.gesture?.cancel();
    first.gesture = null;
    first.taps = false;
    return true;
  }

  private move(event: PointerEvent, frame: HTMLElement): void {
    if (event.pointerType === "pen") this.stylusNear = event.timeStamp;
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    const at = this.pixel(event);
    if (distance(contact.first, at) >= TAP_PIXELS) {
      if (contact.taps && contact.begin) contact.gesture = contact.begin();
      contact.taps = false;
      // Capturing sends the click that follows to the frame, so that a drag does not press the button it began on.
      if (event.isTrusted) frame.setPointerCapture(event.pointerId);
    }
    if (contact.gesture) {
      // Only a secure context has coalesced events.
      const all = event.getCoalescedEvents?.() ?? [];
      contact.gesture.move((all.length ? all : [event]).map((each) => this.sample(each)));
    } else {
      if (contact.taps) return;
      const other = [...this.contacts.values()].find((each) => each !== contact)?.last;
      const zoom = other ? (distance(at, other) || 1) / (distance(contact.last, other) || 1) : 1;
      this.stage.camera.drag(between(contact.last, other ?? contact.last), between(at, other ?? at), zoom);
    }
    contact.last = at;
  }

  private up(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    if (contact.type === "pen") this.stylusNear = this.stylusDrew = event.timeStamp;
    this.contacts.delete(event.pointerId);
    if (contact.gesture) contact.gesture.end();
    else if (contact.taps && contact.tapFor === "tool")
      this.handler()?.tap(this.stage.camera.toMap(contact.first), contact.type === "touch");
    this.stage.painter.setPointerDown(this.contacts.size > 0);
  }

  private drop(id: number): void {
    this.contacts.get(id)?.gesture?.cancel();
    if (this.contacts.delete(id)) this.stage.painter.setPointerDown(this.contacts.size > 0);
  }

  /** A mouse's wheel and a trackpad's pinch zoom; two fingers on a trackpad pan. */
  private wheel(event: WheelEvent, frame: HTMLElement): void {
    event.preventDefault();
    this.stage.camera.corner = frame.getBoundingClientRect();
    const at = this.pixel(event);
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey || event.metaKey || (across === 0 && Math.abs(down) >= 50)) {
      this.stage.camera.drag(at, at, 2 ** (-clamp(down, -30, 30) / 100));
    } else this.stage.camera.drag(at, { x: at.x - across, y: at.y - down });
  }

  private pixel({ clientX, clientY }: MouseEvent): Point {
    return { x: clientX - this.stage.camera.corner.x, y: clientY - this.stage.camera.corner.y };
  }

  private sample(event: PointerEvent): Sample {
    const point = this.stage.camera.toMap(this.pixel(event));
    return event.pointerType === "pen" ? { ...point, pressure: event.pressure || 0.5 } : point;
  }
}

function onButton({ target }: Event): boolean {
  return target instanceof Element && target.closest('[role="button"]') !== null;
}
