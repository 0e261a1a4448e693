import "../../../testing/browser";
import { signal } from "@preact/signals";
import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Drawing, Mark } from "../../protocol/types.gen";
import { MarkFeed } from "../../sync/marks";
import type { Session } from "../../sync/session";
import { toast } from "../../ui/messages";
import { Scene } from "../model/scene";
import { BLANK_SHEET } from "../model/sheet";
import { Camera } from "../render/camera";
import type { Stage } from "../render/stage";
import { Editor } from "./editor";
import { shortcutOf } from "./keys";
import { Pointers } from "./pointers";
import type { Tool } from "./tools";

vi.mock("../../ui/media", () => ({ reducedMotion: { peek: () => true } }));
vi.mock("../../ui/messages", () => ({ announce: vi.fn(), toast: vi.fn() }));

/** Stands for the paper, or for one of the game's buttons on it. */
class FakeElement extends EventTarget {
  onButton = false;
  closest = () => (this.onButton ? this : null);
  getBoundingClientRect = () => ({ x: 0, y: 0 });
  focus() {}
}

let window: EventTarget;
beforeEach(() => {
  window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("Element", FakeElement);
  vi.stubGlobal("requestAnimationFrame", () => 1);
  vi.mocked(toast).mockClear();
});

type Path = [x: number, y: number][];

/** The map of seat s1, at one map unit to the pixel. Marks are named m0, m1 and so on, and are its own by default. */
function mapWith(tool: Tool, ...drawings: (Drawing & { seat?: string })[]) {
  const feed = new MarkFeed();
  feed.apply(drawings.map((each, seq): Mark => ({ seat: "s1", ...each, id: `m${seq}`, seq, moment: "now" })));
  const sent: string[] = [];
  const session = {
    table: "table",
    marks: feed,
    unsent: signal([]),
    loaded: signal(true),
    seq: signal(0),
    seat: () => undefined,
    sendLive() {},
    command: (action: string, values: Record<string, string>) =>
      sent.push(`${action} ${values.mark ?? values.kind}`),
  };
  const camera = new Camera(() => BLANK_SHEET.box);
  camera.view.value = { x: 0, y: 0, scale: 1 };
  const painter = { setPointerDown() {} };
  const stage = { camera, painter, scene: new Scene(), sheet: BLANK_SHEET } as unknown as Stage;
  camera.stop = () => {};
  const editor = new Editor(session as unknown as Session, stage, "s1");
  editor.marks.subscribe();
  editor.chooseTool(tool);
  const frame = new FakeElement();
  new Pointers(stage, () => editor).listen(frame as unknown as HTMLElement);
  let now = 0;

  /** One contact along a path, a minute after the last. Returns whether it pressed the game's button. */
  function touch(path: Path, { onButton = false, width = 20, pointerType = "mouse" } = {}): boolean {
    now += 60_000;
    frame.onButton = onButton;
    const fire = (target: EventTarget, type: string, [clientX, clientY] = [0, 0]) => {
      const event = Object.defineProperty(new Event(type), "timeStamp", { value: now });
      const how = { pointerId: 1, pointerType, button: 0, detail: 1, width, height: width };
      target.dispatchEvent(Object.assign(event, { clientX, clientY, stopPropagation: vi.fn(), ...how }));
      return event;
    };
    fire(frame, "pointerdown", path[0]);
    for (const point of path.slice(1)) fire(window, "pointermove", point);
    fire(window, "pointerup", path.at(-1));
    return !vi.mocked(fire(frame, "click").stopPropagation).mock.calls.length && onButton;
  }
  return { editor, sent, touch };
}

const room: Drawing = { kind: "stroke", points: [-200, -200, 400, 0, 0, 400, -400, 0, 0, -400], fill: true };
const wash: Drawing = { kind: "stroke", points: [-200, 0, 400, 0], brush: "wash", width: 400 };
const upright = (x: number): Drawing => ({ kind: "stroke", points: [x, -50, 0, 100], width: 4 });
const sheep: Drawing = { kind: "stamp", stamp: "sheep", x: 0, y: 0, width: 100 };
const along = (...xs: number[]): Path => xs.map((x) => [x, 0]);

describe("the eraser", () => {
  test.each<[string, (Drawing & { seat?: string })[], Path, string[]]>([
    ["a line in a filled room, slipping", [room, upright(0)], along(0, 4), ["m1"]],
    ["a line on a wash, from beside it", [wash, upright(0)], along(-40, 40), ["m1"]],
    ["another's line in one's own room", [room, { ...upright(0), seat: "s2" }], along(0, 30), ["m1"]],
    ["a stamp and not the line under it", [upright(0), sheep], along(0, 8), ["m1"]],
    ["a wash and not the fill under it", [room, wash], along(0, 30), ["m1"]],
    ["a room, where no line is in the way", [room, upright(0)], along(100), ["m0"]],
    [
      "each line that it crosses",
      [wash, upright(0), upright(10), upright(60)],
      along(-40, 90),
      ["m1", "m2", "m3"],
    ],
  ])("takes %s", (_, drawings, path, erased) => {
    const { sent, touch } = mapWith("eraser", ...drawings);
    touch(path);
    expect(sent).toEqual(erased.map((name) => `erase ${name}`));
  });

  test("says so when it leaves some of the others' marks", () => {
    const lines = Array.from({ length: 13 }, (_, at) => ({ ...upright(at * 30), seat: "s2" }));
    const { sent, touch } = mapWith("eraser", ...lines);
    touch(along(-20, 400));
    expect(sent).toHaveLength(12);
    expect(toast).toHaveBeenCalledOnce();
  });
});

describe("who gets a tap", () => {
  test.each<Tool>(["pen", "wash", "stamp", "label", "eraser"])(
    "one that closes the tray is not the %s's",
    (tool) => {
      const { editor, sent, touch } = mapWith(tool, sheep);
      editor.choosing.value = true;
      expect(touch(along(0, 2), { onButton: true })).toBe(false);
      expect([editor.choosing.value, editor.writing.value, sent]).toEqual([false, null, []]);
    },
  );

  test("a stroke that begins with the tray open is drawn", () => {
    const { editor, sent, touch } = mapWith("pen");
    editor.choosing.value = true;
    touch(along(0, 20, 40));
    expect(sent).toEqual(["draw stroke"]);
  });

  test.each<[Tool, string]>([
    ["pen", "draw stroke"],
    ["stamp", "draw stamp"],
    ["eraser", "erase m0"],
  ])("the %s comes before a game's button", (tool, command) => {
    const { sent, touch } = mapWith(tool, sheep);
    expect([touch(along(0), { onButton: true }), sent]).toEqual([false, [command]]);
  });

  test("the pointer picks the mark on a button, and then presses the button", () => {
    const { editor, touch } = mapWith("point", sheep);
    expect([touch(along(0), { onButton: true }), editor.selection.value]).toEqual([false, ["m0"]]);
    expect(touch(along(0), { onButton: true })).toBe(true);
  });

  test("a button comes before a wash, and before any mark while places are on offer", () => {
    expect(mapWith("point", wash).touch(along(0), { onButton: true })).toBe(true);
    const { editor, touch } = mapWith("point", sheep);
    editor.placesOnOffer = true;
    expect([touch(along(0), { onButton: true }), editor.selection.value]).toEqual([true, []]);
  });

  test("a wide touch is a finger until a stylus has been seen, and then a palm", () => {
    const { sent, touch } = mapWith("stamp");
    const counts = ["touch", "pen", "touch"].map((pointerType) => {
      touch(along(0), { pointerType, width: 120 });
      return sent.length;
    });
    expect(counts).toEqual([1, 2, 2]);
  });
});

describe("the whole drawing", () => {
  const pickedOf = (count: number) => {
    const { editor } = mapWith("point", ...Array.from({ length: count }, (_, at) => upright(at * 10)));
    editor.select(["m0"]);
    editor.select(editor.wholeDrawing());
    return editor.selection.value.length;
  };

  test("is all of its strokes", () => {
    expect(pickedOf(130)).toBe(130);
  });

  test("is refused in words, and not torn, when it is too large", () => {
    expect(pickedOf(520)).toBe(1);
    expect(toast).toHaveBeenCalledOnce();
  });
});

test.each([
  ["Russian", "я", "KeyZ", "z"],
  ["Greek", "Ζ", "KeyZ", "z"],
  ["Arabic", "لا", "KeyB", "b"],
  ["Hindi", "ा", "KeyE", "e"],
  ["German", "z", "KeyY", "z"],
  ["Dvorak", ";", "KeyZ", ";"],
  ["French", "à", "Digit0", "0"],
])("a shortcut on a %s keyboard", (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
