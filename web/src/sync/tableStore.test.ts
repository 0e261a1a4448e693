import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { last, pass, requests, sockets } from "../../testing/browser";
import released from "../../testing/storage-1.0.0.json";
import type { Entry } from "../protocol/types.gen";
import type { Session } from "./session";

const TALE = { id: "e7", seq: 7, kind: "tale", text: "Once.", strikable: true } as Entry;

beforeEach(() => {
  Object.assign(localStorage, released.localStorage);
  Object.assign(sessionStorage, released.sessionStorage);
});

async function open(snapshot = {}) {
  const { TableStore } = await import("./tableStore");
  const messages = { toast: vi.fn(), clearToasts: vi.fn() };
  const store = new TableStore("T", messages);
  const seats = [{ id: "s2", name: "Bram" }];
  await requests[0]?.reply({
    seq: 7,
    you: "s2",
    pending: false,
    seats,
    prompts: [],
    questions: [],
    struck: [],
    former: [],
    paused: false,
    ...snapshot,
  });
  await requests[1]?.reply({ seq: 7, entries: [TALE] });
  await requests[2]?.reply({ seq: 7, marks: [] });
  const socket = last(sockets).open().receive({ type: "update", seq: 7 });
  return { session: store.session.value as Session, socket, ...messages };
}

test("a tab that 1.0.0 left opens in its own seat, with the device's other seats", async () => {
  const { session, socket } = await open();
  expect(socket.sent[0]).toEqual({ type: "hello", token: "bram", after: 7, also: ["mara"] });
  expect(session.held.value.map((each) => each.seat)).toEqual(["s2", "s1"]);
});

test("seats that 1.0.0 could keep only in the tab are still held", async () => {
  const { heldSeats } = await import("./seats/seatTokens");
  expect(heldSeats("U")).toEqual([{ token: "unsaved", seat: "s1" }]);
});

test("a move that 1.0.0 left unsent is sent, and then empties its draft", async () => {
  const { session, socket } = await open();
  expect(last(socket.sent)).toEqual({
    type: "command",
    id: "c1",
    action: "tell",
    prompt: "tell:1:0",
    values: { story: "Twice." },
  });
  expect(session.draft("tell:story").value).toBe("Twice.");
  socket.receive({ type: "update", seq: 8 }).receive({ type: "ack", id: "c1", seq: 8 });
  expect(session.draft("tell:story").value).toBe("");
  expect(session.draft("narrate").value).toBe("Half a sen");
});

test("a refusal that 1.0.0 held is shown to its seat", async () => {
  const { session } = await open();
  expect(session.keptWords.value).toMatchObject([
    { notice: expect.stringMatching(/Too late.$/), words: "Boo" },
  ]);
});

test("the words of a move that 1.0.0 sent come back when it is taken back", async () => {
  const { session, socket } = await open();
  const note = {
    ...TALE,
    id: "e8",
    seq: 8,
    kind: "table",
    note: { type: "taken_back", taken_back: 7 },
  } as Entry;
  socket.receive({ type: "update", seq: 8, removed: ["e7"], entries: [note] });
  expect(session.draft("begin:story").value).toBe("Once.");
});

test("the name, colour, passphrase and unfinished request that 1.0.0 stored are used", async () => {
  const { usualName, usualColour, withStableIds } = await import("./seats/joining");
  const { passphrase } = await import("./passphrase");
  expect([usualName.value, usualColour.value, passphrase.value]).toEqual(["Mara", "plum", "open sesame"]);
  expect(await withStableIds(["campfire", "", {}, false], async ({ id }) => id)).toBe("T");
});

test("forgetting a table removes every key of it, and no other", async () => {
  const { forgetTable } = await import("../storage/stored");
  forgetTable("T");
  const left = (storage: object) => Object.keys(storage).map((key) => key.replace("hearthside:", ""));
  expect(left(localStorage)).toEqual(["name", "colour", "dark", "pens", "passphrase", "draft:TT:s1:narrate"]);
  expect(left(sessionStorage)).toEqual(["held:U"]);
});

test("an action of the table and a game's prompt may share a name", async () => {
  const prompts = [
    { id: "question", action: "answer", of_table: true },
    { id: "riddle", action: "answer" },
    { id: "rest", action: "pause" },
  ];
  const { session } = await open({ prompts });
  session.command("pause");
  expect(session.sending("pause")).toBe(false);
  session.send("pause");
  session.send("answer");
  expect(session.unsent.value.slice(1).map((each) => each.prompt)).toEqual([undefined, "rest", "riddle"]);
});

test("a repeated snapshot changes no signal", async () => {
  const { session, socket } = await open();
  const seats = session.seats.value;
  socket.receive({ type: "update", seq: 8, seats: structuredClone(seats) });
  expect(session.seats.value).toBe(seats);
});

test("a revoked token is dropped, and the page goes on in the device's other seat", async () => {
  const { session, socket, toast } = await open();
  socket.onclose?.();
  await vi.advanceTimersByTimeAsync(0);
  await last(requests).reply({ code: "bad_token", message: "No." }, 401);
  expect(toast).toHaveBeenCalledWith("This device no longer holds Bram’s seat.");
  expect(session.you.value).toBeNull();
  expect(last(sockets).open().sent[0]).toMatchObject({ token: "mara" });
});

test("the offline copy loses words that were struck while the page showed it", async () => {
  const snapshot = { seq: 7, you: "s2", seats: [], prompts: [], questions: [], struck: [] };
  let copy = { token: "bram", snapshot, entries: [TALE], marks: [], moments: {} };
  vi.doMock("../storage/offlineCache", () => ({
    recallLastSeen: async () => copy,
    keepLastSeen: (_: string, next: () => typeof copy) => (copy = next()),
  }));
  onTestFinished(() => void vi.doUnmock("../storage/offlineCache"));
  const { TableStore } = await import("./tableStore");
  const store = new TableStore("T", { toast: vi.fn(), clearToasts: vi.fn() });
  await requests[0]?.reply({}, 502);
  expect(store.session.value?.entries.value).toEqual([TALE]);
  await pass(2000);
  const [table, journal, marks] = requests.slice(-3);
  await table?.reply({ ...snapshot, seq: 8, struck: [{ id: 7, what: "A passage" }] });
  await journal?.reply({ seq: 8, entries: [] });
  await marks?.reply({ seq: 8, marks: [] });
  await pass(2000);
  expect(copy.entries).toEqual([]);
});
