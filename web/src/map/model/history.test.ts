import { signal } from "@preact/signals";
import { describe, expect, test } from "vitest";
import type { Drawing, Mark } from "../../protocol/types.gen";
import { MarkFeed } from "../../sync/marks";
import type { Session } from "../../sync/session";
import { moved } from "./drawings";
import { History } from "./history";
import { nameOf, OptimisticMarks } from "./optimisticMarks";
import { Scene } from "./scene";

interface Queued {
  action: string;
  values: Record<string, unknown>;
}

let tables = 0;
const stamp = (x: number): Drawing => ({ kind: "stamp", stamp: "tree", x, y: 0 });
const right = (drawing: Drawing) => moved(drawing, { x: 100, y: 0 });

/** One seat's map, with a command queue that the test answers in the server's place. */
class Client {
  readonly table = `table-${++tables}`;
  readonly marks = new MarkFeed();
  readonly unsent = signal<Queued[]>([]);
  readonly seq = signal(0);
  readonly loaded = signal(true);
  scene!: Scene;
  optimistic!: OptimisticMarks;
  history!: History;
  private erased: Mark[] = [];
  private stop = () => {};

  constructor() {
    this.reload();
  }

  reload() {
    this.stop();
    this.scene = new Scene();
    this.optimistic = new OptimisticMarks(this as unknown as Session, this.scene, "s1");
    this.history = new History(`map:${this.table}:s1:history`, this.optimistic);
    this.optimistic.onIdAssigned = (old, name) => this.history.rename(old, name);
    this.stop = this.optimistic.subscribe();
  }

  command(action: string, values: Queued["values"]) {
    this.unsent.value = [...this.unsent.peek(), { action, values }];
  }

  /** Applies a command as the server would. */
  apply({ action, values }: Queued, seat = "s1") {
    const seq = ++this.seq.value;
    const old = [...this.marks.all.values()].filter(
      (mark) => nameOf(mark) === (values.mark ?? values.replaces),
    );
    const added = action === "draw" ? [{ ...values, id: `m${seq}`, seq, seat, moment: "now" } as Mark] : [];
    const back = action === "restore_mark" && this.erased.findLast((mark) => nameOf(mark) === values.mark);
    if (back) added.push({ ...back, id: `m${seq}`, seq, replaces: String(values.mark) });
    this.erased.push(...old);
    this.marks.apply(
      added,
      old.map(({ id }) => id),
    );
  }

  refuseNext() {
    this.unsent.value = this.unsent.peek().slice(1);
  }

  acceptAll() {
    for (let [next] = this.unsent.peek(); next; [next] = this.unsent.peek()) {
      this.apply(next);
      this.unsent.value = this.unsent.peek().slice(1);
    }
  }

  /** The x of each stamp on show, and of each that the server has. */
  get shown() {
    return [...this.scene.shapes.values()].map(({ drawing }) => drawing.x).sort();
  }
  get stored() {
    return [...this.marks.all.values()].map(({ x }) => x).sort();
  }
}

function withStamps(...xs: number[]): Client {
  const client = new Client();
  for (const x of xs) client.history.draw(stamp(x));
  client.acceptAll();
  return client;
}

describe("optimistic marks", () => {
  test("a new mark shows at once, and is not repainted when it gets its id", () => {
    const client = new Client();
    const name = client.optimistic.draw(stamp(1));
    expect([client.shown, client.stored]).toEqual([[1], []]);
    let repaints = 0;
    client.scene.onChange = () => repaints++;
    client.acceptAll();
    expect([...client.scene.shapes.keys()]).toEqual(["m1"]);
    expect([client.optimistic.current(name), repaints]).toEqual(["m1", 0]);
  });

  test("a refused mark goes, and a mark whose erasure is refused comes back", () => {
    const client = withStamps(1);
    client.optimistic.draw(stamp(2));
    client.optimistic.put([["m1", null]]);
    expect(client.shown).toEqual([2]);
    client.refuseNext();
    expect(client.shown).toEqual([]);
    client.refuseNext();
    expect(client.shown).toEqual([1]);
  });

  test("a change to a mark with no id is sent once it has one", () => {
    const client = new Client();
    const [first, second] = [client.optimistic.draw(stamp(1)), client.optimistic.draw(stamp(2))];
    client.optimistic.put([
      [first, null],
      [second, stamp(7)],
    ]);
    expect([client.shown, client.unsent.value.length]).toEqual([[7], 2]);
    client.acceptAll();
    expect([client.shown, client.stored]).toEqual([[7], [7]]);
  });

  test("another player's identical mark is not taken for one's own", () => {
    const client = new Client();
    const name = client.optimistic.draw(stamp(1));
    client.apply({ action: "draw", values: { ...stamp(1) } }, "s2");
    client.acceptAll();
    expect([client.optimistic.current(name), client.optimistic.isOwn("m1")]).toEqual(["m2", false]);
  });

  test("a mark that is being dragged stays hidden when it gets its id", () => {
    const client = new Client();
    client.optimistic.hide([client.optimistic.draw(stamp(1))]);
    client.acceptAll();
    expect(client.shown).toEqual([]);
    client.optimistic.hide([]);
    expect(client.shown).toEqual([1]);
  });
});

describe("history", () => {
  test("a move of several marks is undone and redone as one step", () => {
    const client = withStamps(1, 2);
    client.history.change(["m1", "m2"], right);
    for (const [way, xs] of [
      ["undo", [1, 2]],
      ["redo", [101, 102]],
    ] as const) {
      client.acceptAll();
      expect(client.history.step(way)).toBe(true);
      expect(client.shown).toEqual(xs);
      client.acceptAll();
      expect(client.stored).toEqual(xs);
    }
  });

  test("undo skips a mark that someone else erased, and one that was refused", () => {
    const client = withStamps(1, 2, 3);
    client.apply({ action: "erase", values: { mark: "m3" } }, "s2");
    client.history.draw(stamp(4));
    client.refuseNext();
    client.history.step("undo");
    expect(client.shown).toEqual([1]);
  });

  test.each(["after", "before"])(
    "undo takes back the move of a mark that was put back, %s that arrives",
    (when) => {
      const client = withStamps(1, 2);
      client.history.change(["m2"], right);
      client.acceptAll();
      client.apply({ action: "erase", values: { mark: "m2" } }, "s2");
      client.command("restore_mark", { mark: "m2" });
      if (when === "after") client.acceptAll();
      client.history.step("undo");
      client.acceptAll();
      expect(client.stored).toEqual([1, 2]);
    },
  );

  test("drawing clears what could be redone", () => {
    const client = withStamps(1);
    client.history.step("undo");
    client.history.draw(stamp(2));
    expect(client.history.step("redo")).toBe(false);
    expect(client.shown).toEqual([2]);
  });

  test("an unsent mark and its undo last through a reload", () => {
    const client = new Client();
    client.history.draw(stamp(1));
    client.history.draw(stamp(2));
    client.history.step("undo");
    client.reload();
    expect(client.shown).toEqual([1]);
    client.acceptAll();
    expect(client.stored).toEqual([1]);
    client.history.step("redo");
    client.acceptAll();
    expect(client.stored).toEqual([1, 2]);
  });

  test("the last hundred steps can be undone", () => {
    const client = withStamps(...Array(101).keys());
    while (client.history.step("undo")) client.acceptAll();
    expect(client.stored).toEqual([0]);
  });
});
