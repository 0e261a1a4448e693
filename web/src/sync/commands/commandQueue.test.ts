import { describe, expect, test, vi } from "vitest";
import { fillStorage, last, pass, requests, writeInAnotherTab } from "../../../testing/browser";
import type { ClientFrame, CommandFrame } from "../../protocol/types.gen";
import type { QueuedCommand } from "./commandQueue";

const OK = { ok: true, seq: 0 } as const;
const refusal = (code: string) => ({ ok: false, code, message: "No." }) as const;

/** A page's queue and sender, with nothing in memory. */
async function openPage() {
  vi.resetModules();
  const { CommandQueue } = await import("./commandQueue");
  const { CommandSender } = await import("./commandSender");
  const events = { settled: vi.fn(), adopted: vi.fn() };
  const queue = new CommandQueue("T", events);
  const sender = new CommandSender("T", queue);
  const sent: CommandFrame[] = [];
  const send = (frame: ClientFrame) => sent.push(frame as CommandFrame);
  queue.adoptOthers();
  return {
    ...{ queue, sender, events, sent },
    connect: (hasSocket = true) => sender.restart({ token: "mine", hasSocket, send }),
    actions: () => queue.commands.value.map((each) => each.action),
    add(action: string, more: Partial<QueuedCommand> = {}, once = false) {
      const outcome = queue.add({ action, values: {}, token: "mine", seat: "s1", ...more }, once);
      sender.deliver();
      return { id: last([...queue.commands.value]).id, outcome };
    },
  };
}

describe("the queue", () => {
  test("keeps its commands, in order, through a reload", async () => {
    const first = await openPage();
    for (const action of "cab") first.add(action);
    expect((await openPage()).queue.commands.value).toEqual(first.queue.commands.value);
  });

  test("holds an acknowledged command until its change is shown, without sending it again", async () => {
    const { queue, add, actions } = await openPage();
    const { id, outcome } = add("say");
    queue.answer(id, { ok: true, seq: 4 });
    queue.reach(3);
    expect([actions(), queue.unanswered]).toEqual([["say"], []]);
    queue.reach(4);
    expect(await outcome).toEqual({ ok: true, seq: 4 });
    expect([actions(), Object.keys(localStorage)]).toEqual([[], []]);
  });

  test("counts a double tap on a prompt once, and tells both callers", async () => {
    const { queue, add, actions } = await openPage();
    const taps = [1, 2].map(() => add("throw", { prompt: "p", values: { hand: "rock" } }));
    expect(actions()).toEqual(["throw"]);
    queue.answer(last(taps).id, OK);
    expect(await Promise.all(taps.map((tap) => tap.outcome))).toEqual([OK, OK]);
  });

  test("keeps each change of mind, each seat's answer and each repeated line", async () => {
    const { add, actions } = await openPage();
    for (const hand of ["rock", "paper", "rock"]) add("throw", { prompt: "p", values: { hand } });
    add("throw", { prompt: "p", values: { hand: "rock" }, token: "other" });
    for (const _ of [1, 2]) add("say", { values: { text: "Ha" } });
    expect(actions()).toHaveLength(6);
  });

  test("queues the table's pause once, and beside a game's move of that name", async () => {
    const { queue, add } = await openPage();
    add("pause", { prompt: "p" });
    for (const _ of [1, 2]) add("pause", {}, true);
    expect(queue.commands.value.map((each) => each.prompt)).toEqual(["p", undefined]);
  });

  test("reports the outcome of an earlier page's command as an orphan's", async () => {
    const { id } = (await openPage()).add("say");
    const { queue, events } = await openPage();
    queue.answer(id, refusal("stale"));
    expect(events.settled.mock.calls).toMatchObject([[{ id }, refusal("stale"), true]]);
  });

  test("takes on another tab's command after a head start, and lets go when that tab delivers it", async () => {
    const { actions } = await openPage();
    writeInAnotherTab("outbox:T:x", { id: "x", action: "say", order: 1 });
    writeInAnotherTab("outbox:U:y", { id: "y", action: "elsewhere", order: 1 });
    await pass(1999);
    expect(actions()).toEqual([]);
    await pass(1);
    expect(actions()).toEqual(["say"]);
    writeInAnotherTab("outbox:T:x", null);
    expect(actions()).toEqual([]);
  });

  test("still waits for the outcome of its own command when another tab delivers it", async () => {
    const { add, actions } = await openPage();
    writeInAnotherTab(`outbox:T:${add("say").id}`, null);
    expect(actions()).toEqual(["say"]);
  });

  test("is not durable while it holds a command that storage had no room for", async () => {
    const { queue, add } = await openPage();
    fillStorage();
    const { id } = add("say");
    expect(queue.durable).toBe(false);
    queue.answer(id, OK);
    expect(queue.durable).toBe(true);
  });
});

describe("the sender", () => {
  test("sends one move at a time, and goes on after a refusal", async () => {
    const { sender, sent, add, connect } = await openPage();
    const [first, second] = [add("a"), add("b")];
    expect(sent).toEqual([]);
    connect();
    expect(sent).toEqual([{ type: "command", id: first.id, action: "a", values: {} }]);
    sender.answered(first.id, refusal("stale"));
    expect(await first.outcome).toEqual(refusal("stale"));
    expect(last(sent).id).toBe(second.id);
  });

  test("sends up to 16 strokes together", async () => {
    const { sent, add, connect } = await openPage();
    connect();
    for (let count = 0; count < 20; count++) add("draw");
    expect(sent).toHaveLength(16);
  });

  test.each([
    ["changes to one mark", { values: { replaces: "m" } }, { values: { replaces: "m" } }],
    ["a stroke and a game's move named draw", {}, { prompt: "p" }],
  ])("does not overlap %s", async (_, first, second) => {
    const { sent, add, connect } = await openPage();
    connect();
    add("draw", first);
    add("draw", second);
    expect(sent).toHaveLength(1);
  });

  test.each(["unavailable", "too_fast"])("retries after %s, before any later move", async (code) => {
    const { sender, sent, add, connect } = await openPage();
    connect();
    sender.answered(add("a").id, refusal(code));
    add("b");
    await pass(999);
    expect(sent).toHaveLength(1);
    await pass(1);
    expect(sent.map((each) => each.action)).toEqual(["a", "a"]);
  });

  test("sends again, under the same id, on a new connection", async () => {
    const { sent, add, connect } = await openPage();
    connect();
    const { id } = add("a");
    connect();
    expect(sent.map((each) => each.id)).toEqual([id, id]);
  });

  test("posts without a socket, and again when the reply is lost", async () => {
    const { queue, add, connect } = await openPage();
    connect(false);
    const { id, outcome } = add("a");
    await pass(9000 + 1000);
    expect(requests.map((each) => each.body?.id)).toEqual([id, id]);
    await last(requests).reply({ seq: 2 });
    queue.reach(2);
    expect(await outcome).toEqual({ ok: true, seq: 2 });
  });

  test("posts another seat's command with that seat's token, and holds back the next", async () => {
    const { sent, add, connect } = await openPage();
    connect();
    add("a", { token: "other" });
    add("b");
    expect([last(requests).token, sent]).toEqual(["other", []]);
    await last(requests).reply({ seq: 1 });
    expect(sent.map((each) => each.action)).toEqual(["b"]);
  });
});
