/** What the others are doing on the map this instant: their unfinished ink, and where they point. */

import { signal } from "@preact/signals";
import type { Drawing } from "../../protocol/types.gen";
import type { Session, UncheckedLive } from "../../sync/session";
import { anchorOf } from "../model/drawings";
import { clamp, type Point } from "../model/geometry";
import { pack } from "../model/strokes";
import type { WetInk } from "./liveStrokeLayer";

export interface Tag extends Point {
  seat: string;
  /** A new one restarts the ripple. Null while they draw. */
  pointing: number | null;
}

const POINT_MS = 2500;
/** Live frames may be dropped, so ink that goes quiet is wiped. */
const QUIET_MS = 5000;
const MOST_POINTS = 4000;

export class Company {
  readonly tags = signal<readonly Tag[]>([]);
  onPoint: (seat: string, at: Point) => void = () => {};
  private readonly strokes = new Map<string, { id: unknown; points: Point[] }>();
  private readonly timers = new Map<string, number>();
  private points = 0;

  constructor(
    private readonly session: Session,
    private readonly wet: WetInk,
  ) {}

  /** Returns the way to stop. */
  follow(): () => void {
    const stops = [
      this.session.onLive((seat, live) => this.hear(seat, live)),
      this.session.marks.subscribe(({ added }) => {
        if (this.strokes.size) for (const mark of added) this.dry(mark.seat, mark);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      for (const seat of this.timers.keys()) this.wipe(seat);
    };
  }

  point(seat: string, at: Point): void {
    this.session.sendLive({ kind: "point", at: [Math.round(at.x), Math.round(at.y)] });
    this.tag({ ...at, seat, pointing: ++this.points }, POINT_MS);
  }

  /** The server passes these on unread, so nothing in them is trusted. */
  private hear(seat: string, live: UncheckedLive): void {
    const fresh = pointsIn(live.at);
    const last = fresh.at(-1);
    if (live.kind === "point" && last) {
      this.tag({ ...last, seat, pointing: ++this.points }, POINT_MS);
      this.onPoint(seat, last);
    }
    if (live.kind !== "ink") return;
    if (!last) {
      this.wipe(seat);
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
    this.wet.set(`seat:${seat}`, () => [{ kind: "stroke", ...pack(points), ...style }]);
    this.tag({ ...last, seat, pointing: null }, QUIET_MS);
  }

  /** The finished mark takes the place of its ink. The name lingers, so that it does not blink between strokes. */
  private dry(seat: string, mark: Drawing): void {
    const first = this.strokes.get(seat)?.points[0];
    const start = anchorOf(mark);
    if (first?.x !== start.x || first.y !== start.y) return;
    this.strokes.delete(seat);
    this.wet.clear(`seat:${seat}`);
    this.expire(seat, 1200);
  }

  private tag(tag: Tag, lasts: number): void {
    this.tags.value = [...this.tags.peek().filter(({ seat }) => seat !== tag.seat), tag];
    this.expire(tag.seat, lasts);
  }

  private expire(seat: string, after: number): void {
    clearTimeout(this.timers.get(seat));
    this.timers.set(
      seat,
      setTimeout(() => this.wipe(seat), after),
    );
  }

  private wipe(seat: string): void {
    clearTimeout(this.timers.get(seat));
    this.timers.delete(seat);
    this.strokes.delete(seat);
    this.wet.clear(`seat:${seat}`);
    this.tags.value = this.tags.peek().filter((tag) => tag.seat !== seat);
  }
}

function pointsIn(flat: unknown): Point[] {
  const sound = (value: unknown) => typeof value === "number" && Math.abs(value) < 1e6;
  if (!Array.isArray(flat) || !flat.every(sound)) return [];
  return Array.from({ length: flat.length >> 1 }, (_, at) => ({ x: flat[2 * at], y: flat[2 * at + 1] }));
}
