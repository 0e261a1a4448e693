/**
 * Keeps the scene as this player should see it: the server's marks, with their own unsent changes laid over them.
 *
 * A mark's id changes when it is moved or put back, so the page knows it by a name: the id that its
 * replacements cite. A mark that the server has not yet taken has a temporary name.
 */

import { batch, signal } from "@preact/signals";
import type { Drawing, Mark } from "../../protocol/types.gen";
import type { Key } from "../../storage/keys";
import { recall, remember } from "../../storage/stored";
import { randomId } from "../../sync/ids";
import type { MarkChange } from "../../sync/marks";
import type { Session } from "../../sync/session";
import { appearanceOf, looksSame } from "./drawings";
import { type Scene, type SceneItem, UNSENT } from "./scene";

/** A new mark that has no id yet. No command can refer to it, so changes to it wait in `wanted`. */
interface PendingMark {
  name: string;
  sent: Drawing;
  wanted: Drawing | null;
  /** Its mark will have a higher seq than this. */
  after: number;
}

export const nameOf = (mark: Mark): string => mark.replaces ?? mark.id;

export class OptimisticMarks {
  /** Rises when anything on show changes. */
  readonly version = signal(0);
  onIdAssigned: (old: string, name: string) => void = () => {};
  private readonly standing = new Map<string, Mark>();
  private readonly renamed = new Map<string, string>();
  private readonly key: Key;
  private pending: PendingMark[];
  private overrides = new Map<string, Drawing | null>();
  private hidden = new Set<string>();
  private order = UNSENT;

  constructor(
    private readonly session: Session,
    private readonly scene: Scene,
    private readonly seat: string | null,
  ) {
    this.key = `map:${session.table}:${seat}:unborn`;
    this.pending = recall(this.key) ?? [];
  }

  /** Returns a function that stops it. */
  subscribe(): () => void {
    const { marks, unsent, loaded } = this.session;
    const stops = [marks.subscribe((change) => this.receive(change))];
    this.receive({ added: [...marks.all.values()], removed: [] }, this.scene.shapes.keys());
    stops.push(...[unsent, loaded].map((each) => each.subscribe(() => this.dropRefused())));
    return () => {
      for (const stop of stops) stop();
    };
  }

  mark(name: string): Mark | undefined {
    return this.standing.get(name);
  }

  /** A mark's name now. It may get its id while a gesture or an input still has its temporary name. */
  current(name: string): string {
    return this.renamed.get(name) ?? name;
  }

  /** How it looks now, or null if it is not on the map. */
  drawing(name: string): Drawing | null {
    const override = this.overrides.get(name);
    return override === undefined ? (this.standing.get(name) ?? null) : override;
  }

  /** Whether it is off the map only until the server has taken a command that puts it back. */
  isComingBack(name: string): boolean {
    if (this.standing.has(name) || this.overrides.has(name)) return false;
    return this.session.unsent
      .peek()
      .some(({ action, values }) => action === "restore_mark" && values.mark === name);
  }

  isOwn(name: string): boolean {
    return (this.standing.get(name)?.seat ?? this.seat) === this.seat;
  }

  /** Returns its name. */
  draw(drawing: Drawing): string {
    const name = `new:${randomId()}`;
    const mark = { name, sent: drawing, wanted: drawing, after: this.session.seq.peek() };
    batch(() => {
      this.setPending([...this.pending, mark]);
      void this.session.command("draw", { ...drawing });
    });
    this.updateScene([]);
    return name;
  }

  /** Erases, moves or puts back each named mark. */
  put(changes: readonly (readonly [string, Drawing | null])[]): void {
    batch(() => {
      for (const [name, wanted] of changes) {
        const pending = this.pending.find((each) => each.name === name);
        if (pending) pending.wanted = wanted;
        else if (wanted) void this.session.command("draw", { ...appearanceOf(wanted), replaces: name });
        else void this.session.command("erase", { mark: name });
      }
      this.setPending(this.pending);
    });
    this.updateScene([]);
  }

  /** Hides these while a gesture drags or erases them, and shows those hidden before. */
  hide(names: Iterable<string>): void {
    const before = this.hidden;
    this.hidden = new Set([...names].map((name) => this.current(name)));
    this.updateScene([...before, ...this.hidden]);
  }

  private setPending(pending: PendingMark[]): void {
    this.pending = pending;
    remember(this.key, pending);
  }

  private receive({ added, removed }: MarkChange, stale: Iterable<string> = []): void {
    const touched = [...stale, ...removed.map(nameOf), ...added.map(nameOf)];
    for (const mark of removed) this.standing.delete(nameOf(mark));
    batch(() => {
      for (const mark of added) {
        this.standing.set(nameOf(mark), mark);
        if (mark.seat === this.seat && !mark.replaces) this.assignId(mark);
      }
      this.updateScene(touched);
    });
  }

  private assignId(mark: Mark): void {
    const match = this.pending.find(({ sent, after }) => mark.seq > after && looksSame(sent, mark));
    if (!match) return;
    this.setPending(this.pending.filter((each) => each !== match));
    if (this.hidden.has(match.name)) this.hidden.add(mark.id);
    this.renamed.set(match.name, mark.id);
    this.onIdAssigned(match.name, mark.id);
    if (!match.wanted) void this.session.command("erase", { mark: mark.id });
    else if (!looksSame(match.wanted, mark))
      void this.session.command("draw", { ...match.wanted, replaces: mark.id });
  }

  /** A pending mark whose command has left the queue, and which never arrived, was refused. */
  private dropRefused(): void {
    const draws = this.session.unsent.peek().filter(({ action, prompt }) => action === "draw" && !prompt);
    const isQueued = ({ sent }: PendingMark) =>
      draws.some(({ values }) => looksSame(sent, values as unknown as Drawing));
    if (this.session.loaded.peek() && !this.pending.every(isQueued))
      this.setPending(this.pending.filter(isQueued));
    this.updateScene([]);
  }

  private updateScene(touched: readonly string[]): void {
    const before = this.overrides;
    this.overrides = new Map(this.pending.map(({ name, wanted }) => [name, wanted]));
    for (const { action, prompt, values } of this.session.unsent.peek()) {
      if (prompt) continue;
      if (action === "erase") this.overrides.set(String(values.mark), null);
      if (action === "draw" && values.replaces) {
        this.overrides.set(String(values.replaces), values as unknown as Drawing);
      }
    }
    const gone: string[] = [];
    const items: SceneItem[] = [];
    for (const id of new Set([...touched, ...before.keys(), ...this.overrides.keys()])) {
      const drawing = this.hidden.has(id) ? null : this.drawing(id);
      if (drawing === (this.scene.shapes.get(id)?.drawing ?? null)) continue;
      const mark = this.standing.get(id);
      if (drawing) items.push({ id, drawing, order: drawing === mark ? mark.seq : this.order++ });
      else gone.push(id);
    }
    if (!gone.length && !items.length) return;
    this.scene.change(gone, items);
    this.version.value = this.version.peek() + 1;
  }
}
