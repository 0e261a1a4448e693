/** One player's editing of the map: their tool, their selection, and what a tap or a drag does. */

import { signal } from "@preact/signals";
import { t } from "../../language/translate";
import type { Drawing } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { announce, toast } from "../../ui/messages";
import { placeName } from "../model/descriptions";
import { anchorOf, appearanceOf, boundsOfAll, hit } from "../model/drawings";
import { around, grown, holds, type Point } from "../model/geometry";
import { History } from "../model/history";
import { OptimisticMarks } from "../model/optimisticMarks";
import type { Box } from "../model/sheet";
import { stampName } from "../model/stampNames";
import type { Sample } from "../model/strokes";
import { LiveStrokeLayer } from "../render/liveStrokeLayer";
import { RemoteInk } from "../render/remoteInk";
import type { Stage } from "../render/stage";
import { boxSelecting, dragging, erasing } from "./gestures";
import { PenStroke } from "./pen";
import type { Gesture, ToolHandler } from "./pointers";
import { styleOf, type Tool, toolSettings } from "./tools";

/** How near a tap must come, in CSS pixels. */
const REACH = { fine: 6, coarse: 14 };
/** Each is a command when the selection is moved or erased. */
const MOST_SELECTED = 500;

export class Editor implements ToolHandler {
  readonly tool = signal<Tool>("point");
  /** Whether the colours, sizes or stamps are shown. */
  readonly choosing = signal(false);
  /** The names of the selected marks. Several are always one's own. */
  readonly selection = signal<readonly string[]>([]);
  readonly selectionBox = signal<Box | null>(null);
  readonly dragging = signal(false);
  /** Where a label is being typed, and the name of the one that it rewords. */
  readonly writing = signal<(Point & { name?: string }) | null>(null);
  /** While the game asks this player to choose a place, its buttons come before the marks on them. */
  placesOnOffer = false;
  readonly liveStrokes: LiveStrokeLayer;
  readonly marks: OptimisticMarks;
  readonly history: History;
  readonly remoteInk: RemoteInk;

  constructor(
    readonly session: Session,
    readonly stage: Stage,
    readonly seat: string | null,
  ) {
    this.liveStrokes = new LiveStrokeLayer(stage.camera);
    this.marks = new OptimisticMarks(session, stage.scene, seat);
    this.history = new History(`map:${session.table}:${seat}:history`, this.marks);
    this.remoteInk = new RemoteInk(session, this.liveStrokes);
    this.marks.onIdAssigned = (old, name) => {
      this.history.rename(old, name);
      const picked = this.selection.peek();
      if (picked.includes(old)) this.selection.value = picked.map((each) => (each === old ? name : each));
    };
    this.remoteInk.onPoint = (who, { x, y }) => {
      const name = session.seat(who)?.name ?? t("Someone");
      // Translators: {place} says where on the map, such as "in the north".
      announce(t("{name} points {place}.", { name, place: placeName(stage.sheet, x, y) }));
    };
  }

  chooseTool(tool: Tool): void {
    if (!this.seat) return;
    this.tool.value = tool;
    this.choosing.value = false;
    this.select([]);
  }

  /** Selects all of them or none, as moving a part would tear a drawing in two. */
  select(names: readonly string[]): void {
    if (names.length <= MOST_SELECTED) this.selection.value = names;
    else
      toast(
        t("That is more than {most} marks, which is too many to pick up at once.", { most: MOST_SELECTED }),
      );
  }

  selected(): Drawing[] {
    return this.selection.peek().flatMap((name) => this.marks.drawing(name) ?? []);
  }

  /** One's own marks that touch the selection, or touch those that do, and were drawn in the same step of play. */
  wholeDrawing(): string[] {
    const found = new Set(this.selection.peek());
    const momentOf = (name: string) => this.marks.mark(name)?.moment ?? this.session.moment.peek().id;
    for (const name of found) {
      const box = this.stage.scene.shapes.get(name)?.box;
      if (!box || found.size > MOST_SELECTED) continue;
      for (const { id } of this.stage.scene.within(grown(box, 20))) {
        if (this.marks.isOwn(id) && momentOf(id) === momentOf(name)) found.add(id);
      }
    }
    return [...found];
  }

  dismiss(): boolean {
    const open = this.choosing.peek() || this.writing.peek() !== null;
    this.choosing.value = false;
    return open;
  }

  wants(at: Point, coarse: boolean): boolean {
    if (this.tool.peek() !== "point") return true;
    if (this.placesOnOffer) return false;
    const reach = this.reach(coarse);
    const [top] = this.stage.scene.at(at, reach);
    // A second tap on a mark goes through to the button under it.
    return !!top && hit(top.drawing, at, reach) === "ink" && !this.selection.peek().includes(top.id);
  }

  begin(at: Sample, how = { coarse: false, shift: false, erasing: false }): Gesture | null {
    this.choosing.value = false;
    if (!this.seat) return null;
    const tool = how.erasing ? "eraser" : this.tool.peek();
    const reach = this.reach(how.coarse);
    if (tool === "pen" || tool === "wash") return new PenStroke(this, tool, at);
    if (tool === "eraser") return erasing(this, at, reach);
    if (tool !== "point") return null;
    if (how.shift) return boxSelecting(this, at);
    const box = this.selection.peek().every((name) => this.marks.isOwn(name)) && boundsOfAll(this.selected());
    return box && holds(grown(box, reach), around(at, 0)) ? dragging(this, at, reach / 2) : null;
  }

  tap(at: Point, coarse: boolean): void {
    const tool = this.tool.peek();
    const [x, y] = [Math.round(at.x), Math.round(at.y)];
    const hits = this.stage.scene.at(at, this.reach(coarse));
    if (tool === "stamp") {
      const { stamp } = toolSettings.peek();
      this.history.draw({ kind: "stamp", stamp, x, y, ...styleOf("stamp") });
      announce(
        t("Stamped: {stamp}, {place}.", {
          stamp: stampName(stamp),
          place: placeName(this.stage.sheet, x, y),
        }),
      );
    } else if (tool === "label") {
      const own = hits.find(({ id, drawing }) => drawing.kind === "label" && this.marks.isOwn(id));
      this.writing.value = own ? { ...anchorOf(own.drawing), name: own.id } : { x, y };
    } else {
      const picked = this.selection.peek();
      const name = hits[0]?.id;
      // The tap that picks a mark is not shown to the others, as it would tell them who goes on to strike it.
      if (name ? picked.includes(name) : !picked.length) this.point(at);
      else this.select(name ? [name] : []);
    }
  }

  point(at: Point): void {
    if (this.seat) this.remoteInk.point(this.seat, at);
  }

  /** Finishes the label that is being typed. */
  write(typed: string): void {
    const place = this.writing.peek();
    if (!place) return;
    this.writing.value = null;
    const text = typed.trim();
    const { x, y, name } = place;
    if (!name && text) this.history.draw({ kind: "label", text, x, y, ...styleOf("label") });
    if (name && text !== this.marks.drawing(this.marks.current(name))?.text) {
      this.history.change([name], (label) => (text ? appearanceOf({ ...label, text }) : null));
    }
  }

  eraseSelection(): void {
    this.history.change(this.selection.peek(), () => null);
    this.select([]);
  }

  step(way: "undo" | "redo"): void {
    const done = this.session.loaded.peek() && this.history.step(way);
    if (way === "undo") announce(done ? t("Undone.") : t("Nothing to undo."));
    else announce(done ? t("Redone.") : t("Nothing to redo."));
  }

  private reach(coarse: boolean): number {
    return REACH[coarse ? "coarse" : "fine"] / this.stage.camera.view.peek().scale;
  }
}
