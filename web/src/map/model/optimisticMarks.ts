/**
 * Keeps the scene as this player should see it: the server's marks, with their own unsent changes laid over them.
 *
 * A mark's id changes when it is moved or put back, so the page knows it by a name: the id that its
 * replacements cite. A mark that the server has not yet taken has a name of the page's own making.
 */

import { batch, signal } from "@preact/signals";
import type { Drawing, Mark } from "../../protocol/types.gen";
import type { Key } from "../../storage/keys";
import { recall, remember } from "../../storage/stored";
import { randomId } from "../../sync/ids";
import type { MarkChange } from "../../sync/marks";
import type { Session } from "../../sync/session";
import { alike, bare } from "./drawings";
import { type Figure, type Scene, UNSENT } from "./scene";

/** A new mark on its way. What happens to it meanwhile waits here, as no command can cite it yet. */
interface Unborn {
  name: string;
  sent: Drawing;
  wanted: Drawing | null;
  /** Its mark will have a higher seq than this. */
  after: number;
}

export const nameOf = (mark: Mark): string => mark.replaces ?? mark.id;

export class Ledger {
  /** Rises when anything on show changes. */
  readonly version = signal(0);
  onNamed: (old: string, name: string) => void = () => {};
  private readonly standing = new Map<string, Mark>();
  private readonly renamed = new Map<string, string>();
  private readonly key: Key;
  private unborn: Unborn[];
  private overrides = new Map<string, Drawing | null>();
  private lifted = new Set<string>();
  private order = UNSENT;

  constructor(
    private readonly session: Session,
    private readonly scene: Scene,
    private readonly seat: string | null,
  ) {
    this.key = `map:${session.table}:${seat}:unborn`;
    this.unborn = recall(this.key) ?? [];
  }

  /** Returns the way to stop. */
  follow(): () => void {
    const { marks, unsent, loaded } = this.session;
    const stops = [marks.subscribe((change) => this.arrived(change))];
    this.arrived({ added: [...marks.all.values()], removed: [] }, this.scene.shapes.keys());
    stops.push(...[unsent, loaded].map((each) => each.subscribe(() => this.settle())));
    return () => {
      for (const stop of stops) stop();
    };
  }

  mark(name: string): Mark | undefined {
    return this.standing.get(name);
  }

  /** What a mark is called now. The server may take it while a hand, or a label's input, holds its first name. */
  current(name: string): string {
    return this.renamed.get(name) ?? name;
  }

  /** How it looks now, or null if it is not on the map. */
  drawing(name: string): Drawing | null {
    const override = this.overrides.get(name);
    return override === undefined ? (this.standing.get(name) ?? null) : override;
  }

  isOwn(name: string): boolean {
    return (this.standing.get(name)?.seat ?? this.seat) === this.seat;
  }

  /** Returns its name. */
  draw(drawing: Drawing): string {
    const name = `new:${randomId()}`;
    batch(() => {
      this.keep([...this.unborn, { name, sent: drawing, wanted: drawing, after: this.session.seq.peek() }]);
      void this.session.command("draw", { ...drawing });
    });
    this.show([]);
    return name;
  }

  /** Erases, moves or puts back each named mark. */
  put(changes: readonly (readonly [string, Drawing | null])[]): void {
    batch(() => {
      for (const [name, wanted] of changes) {
        const unborn = this.unborn.find((each) => each.name === name);
        if (unborn) unborn.wanted = wanted;
        else if (wanted) void this.session.command("draw", { ...bare(wanted), replaces: name });
        else void this.session.command("erase", { mark: name });
      }
      this.keep(this.unborn);
    });
    this.show([]);
  }

  /** Takes these off the paper while a gesture has them, and lays down those lifted before. */
  lift(names: Iterable<string>): void {
    const before = this.lifted;
    this.lifted = new Set([...names].map((name) => this.current(name)));
    this.show([...before, ...this.lifted]);
  }

  private keep(unborn: Unborn[]): void {
    this.unborn = unborn;
    remember(this.key, unborn);
  }

  private arrived({ added, removed }: MarkChange, stale: Iterable<string> = []): void {
    const touched = [...stale, ...removed.map(nameOf), ...added.map(nameOf)];
    for (const mark of removed) this.standing.delete(nameOf(mark));
    batch(() => {
      for (const mark of added) {
        this.standing.set(nameOf(mark), mark);
        if (mark.seat === this.seat && !mark.replaces) this.christen(mark);
      }
      this.show(touched);
    });
  }

  private christen(mark: Mark): void {
    const born = this.unborn.find(({ sent, after }) => mark.seq > after && alike(sent, mark));
    if (!born) return;
    this.keep(this.unborn.filter((each) => each !== born));
    if (this.lifted.has(born.name)) this.lifted.add(mark.id);
    this.renamed.set(born.name, mark.id);
    this.onNamed(born.name, mark.id);
    if (!born.wanted) void this.session.command("erase", { mark: mark.id });
    else if (!alike(born.wanted, mark))
      void this.session.command("draw", { ...born.wanted, replaces: mark.id });
  }

  /** A new mark whose command has gone, and which has not come, was refused. */
  private settle(): void {
    const draws = this.session.unsent.peek().filter(({ action, prompt }) => action === "draw" && !prompt);
    const onItsWay = ({ sent }: Unborn) =>
      draws.some(({ values }) => alike(sent, values as unknown as Drawing));
    if (this.session.loaded.peek() && !this.unborn.every(onItsWay)) this.keep(this.unborn.filter(onItsWay));
    this.show([]);
  }

  private show(touched: readonly string[]): void {
    const before = this.overrides;
    this.overrides = new Map(this.unborn.map(({ name, wanted }) => [name, wanted]));
    for (const { action, prompt, values } of this.session.unsent.peek()) {
      if (prompt) continue;
      if (action === "erase") this.overrides.set(String(values.mark), null);
      if (action === "draw" && values.replaces) {
        this.overrides.set(String(values.replaces), values as unknown as Drawing);
      }
    }
    const gone: string[] = [];
    const figures: Figure[] = [];
    for (const id of new Set([...touched, ...before.keys(), ...this.overrides.keys()])) {
      const drawing = this.lifted.has(id) ? null : this.drawing(id);
      if (drawing === (this.scene.shapes.get(id)?.drawing ?? null)) continue;
      const mark = this.standing.get(id);
      if (drawing) figures.push({ id, drawing, order: drawing === mark ? mark.seq : this.order++ });
      else gone.push(id);
    }
    if (!gone.length && !figures.length) return;
    this.scene.change(gone, figures);
    this.version.value = this.version.peek() + 1;
  }
}
