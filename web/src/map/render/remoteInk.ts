/** What the others are doing on the map this instant: their unfinished ink, and where they point. */

import { signal } from "@preact/signals";
import type { Drawing } from "../../protocol/types.gen";
import type { Session, UncheckedLive } from "../../sync/session";
import { anchorOf } from "../model/drawings";
import { clamp, type Point } from "../model/geometry";
import { pack } from "../model/strokes";
import type { LiveStrokeLayer } from "./liveStrokeLayer";

export interface RemoteCursor extends Point {
  seat: string;
  /** Counts the times they pointed, so that each restarts the ripple. Null while they draw. */
  pointing: number | null;
}

const POINT_MS = 2500;
/** Live frames may be dropped, so a stroke that stops arriving is cleared after this long. */
const QUIET_MS = 5000;
const MOST_POINTS = 4000;

export class RemoteInk {
  readonly cursors = signal<readonly RemoteCursor[]>([]);
  onPoint: (seat: string, at: Point) => void = () => {};
  private readonly strokes = new Map<string, { id: unknown; points: Point[] }>();
  private readonly timers = new Map<string, number>();
  private timesPointed = 0;

  constructor(
    private readonly session: Session,
    private readonly liveStrokes: LiveStrokeLayer,
  ) {}

  /** Returns a function that stops it. */
  subscribe(): () => void {
    const stops = [
      this.session.onLive((seat, live) => this.receive(seat, live)),
      this.session.marks.subscribe(({ added }) => {
        if (this.strokes.size) for (const mark of added) this.finishStroke(mark.seat, mark);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      for (const seat of this.timers.keys()) this.clear(seat);
    };
  }

  point(seat: string, at: Point): void {
    this.session.sendLive({ kind: "point", at: [Math.round(at.x), Math.round(at.y)] });
    this.showCursor({ ...at, seat, pointing: ++this.timesPointed }, POINT_MS);
  }

  /** The server passes these on unread, so nothing in them is trusted. */
  private receive(seat: string, live: UncheckedLive): void {
    const fresh = pointsIn(live.at);
    const last = fresh.at(-1);
    if (live.kind === "point" && last) {
      this.showCursor({ ...last, seat, pointing: ++this.timesPointed }, POINT_MS);
      this.onPoint(seat, last);
    }
    if (live.kind !== "ink") return;
    if (!last) {
      this.clear(seat);
      return;
    }
    const known = this.strokes.get(seat);
    const points = [...(known && known.id === live.id ? known.points : []), ...fresh].slice(0, MOST_POINTS);
    const style = {
      colour: typeof live.colour === "string" ? live.colour : undefined,
      width: typeof live.width === "number" ? clamp(live.width, 1, 1000) : undefined,
      brush: live.brush === "wash" ? ("wash" as const) : undefined,
    };
    this.strokes.set(seat, { id: live.id, points });
    this.liveStrokes.set(`seat:${seat}`, () => [{ kind: "stroke", ...pack(points), ...style }]);
    this.showCursor({ ...last, seat, pointing: null }, QUIET_MS);
  }

  /** The finished mark takes the place of its ink. The name lingers, so that it does not blink between strokes. */
  private finishStroke(seat: string, mark: Drawing): void {
    const first = this.strokes.get(seat)?.points[0];
    const start = anchorOf(mark);
    if (first?.x !== start.x || first.y !== start.y) return;
    this.strokes.delete(seat);
    this.liveStrokes.clear(`seat:${seat}`);
    this.expire(seat, 1200);
  }

  private showCursor(cursor: RemoteCursor, lasts: number): void {
    this.cursors.value = [...this.cursors.peek().filter(({ seat }) => seat !== cursor.seat), cursor];
    this.expire(cursor.seat, lasts);
  }

  private expire(seat: string, after: number): void {
    clearTimeout(this.timers.get(seat));
    const timer = setTimeout(() => this.clear(seat), after);
    this.timers.set(seat, timer);
  }

  private clear(seat: string): void {
    clearTimeout(this.timers.get(seat));
    this.timers.delete(seat);
    this.strokes.delete(seat);
    this.liveStrokes.clear(`seat:${seat}`);
    this.cursors.value = this.cursors.peek().filter((cursor) => cursor.seat !== seat);
  }
}

function pointsIn(flat: unknown): Point[] {
  const isCoordinate = (value: unknown) => typeof value === "number" && Math.abs(value) < 1e6;
  if (!Array.isArray(flat) || !flat.every(isCoordinate)) return [];
  return Array.from({ length: flat.length >> 1 }, (_, at) => ({ x: flat[2 * at], y: flat[2 * at + 1] }));
}
