import { expect, test, vi } from "vitest";
import { last, pass, requests, sockets } from "../../../testing/browser";
import { Connection } from "./connection";

const update = (seq: number) => ({ type: "update", seq }) as const;

function connect() {
  const events = {
    cursor: vi.fn(() => 5),
    also: () => ["other"],
    frame: vi.fn(),
    changed: vi.fn(),
    crowded: vi.fn(),
    rewound: vi.fn(),
    refused: vi.fn(),
  };
  return { events, connection: new Connection("T", "mine", events) };
}

function connected() {
  const made = connect();
  return { ...made, socket: last(sockets).open().receive(update(5)) };
}

test("the hello carries the tokens, and the cursor as it is when the socket opens", () => {
  const { events } = connect();
  events.cursor.mockReturnValue(7);
  expect(last(sockets).url).toBe("ws://localhost/api/tables/T/socket");
  expect(last(sockets).open().sent).toEqual([{ type: "hello", token: "mine", after: 7, also: ["other"] }]);
});

test("a socket that answers in time is used without any poll", async () => {
  const { connection, events } = connected();
  await pass(2000);
  expect(connection.hasSocket).toBe(true);
  expect(events.frame.mock.calls).toEqual([[update(5)]]);
  expect(events.changed.mock.calls).toEqual([[true]]);
  expect(requests).toEqual([]);
});

test("frames are dropped until the server has answered the hello", () => {
  const { connection } = connect();
  const socket = last(sockets).open();
  connection.send({ type: "ping" });
  expect(socket.sent).toHaveLength(1);
  socket.receive(update(5));
  connection.send({ type: "ping" });
  expect(socket.sent).toHaveLength(2);
});

test("without a socket it catches up over HTTP and then long-polls, until a socket answers", async () => {
  const { connection, events } = connect();
  await pass(1000);
  expect(last(requests)).toMatchObject({ path: "T/updates?after=5&wait=0", token: "mine" });
  events.cursor.mockReturnValue(6);
  await last(requests).reply({ seq: 6 });
  await pass(1);
  expect(events.frame).toHaveBeenCalledWith(update(6));
  expect(connection.hasSocket).toBe(false);
  expect(last(requests).path).toBe("T/updates?after=6&wait=4");
  last(sockets).open().receive(update(6));
  expect(last(requests).signal.aborted).toBe(true);
  expect(connection.hasSocket).toBe(true);
});

test("a quiet socket is pinged, and kept when it answers", async () => {
  const { connection, socket } = connected();
  await pass(3500);
  expect(last(socket.sent)).toEqual({ type: "ping" });
  socket.receive({ type: "pong" });
  await pass(5000);
  expect(connection.hasSocket).toBe(true);
});

test("a socket that swallows traffic is given up within 8.5 s", async () => {
  const { events, socket } = connected();
  await pass(8500);
  expect(events.changed).toHaveBeenLastCalledWith(false);
  expect(socket.readyState).toBe(3);
});

test("a socket that closes cleanly gives way to HTTP without going offline", async () => {
  const { events, socket } = connected();
  socket.onclose?.();
  await pass();
  expect(events.changed).not.toHaveBeenCalledWith(false);
  expect(requests).toHaveLength(1);
});

test("each failed socket doubles the wait for the next", async () => {
  connect();
  for (const wait of [250, 500, 1000, 2000]) {
    const count = sockets.length;
    last(sockets).onclose?.();
    await pass(wait - 1);
    expect(sockets).toHaveLength(count);
    await pass(1);
    expect(sockets).toHaveLength(count + 1);
  }
});

test.each([408, 429, 503])("a poll refused with %i goes offline, and the next comes back", async (status) => {
  const { events } = connect();
  await pass(1000);
  await last(requests).reply({ code: "unavailable", message: "Later." }, status);
  expect(events.changed).toHaveBeenLastCalledWith(false);
  await pass(250);
  await last(requests).reply({ seq: 5 });
  expect(events.changed).toHaveBeenLastCalledWith(true);
});

test("a poll that hangs goes offline", async () => {
  const { events } = connect();
  await pass(1000 + 8499);
  expect(events.changed).not.toHaveBeenCalled();
  await pass(1);
  expect(events.changed).toHaveBeenCalledWith(false);
});

test("a lasting refusal stops it for good", async () => {
  const { connection, events } = connect();
  await pass(1000);
  await last(requests).reply({ code: "bad_token", message: "No." }, 401);
  expect(events.refused.mock.calls).toMatchObject([[{ status: 401, code: "bad_token" }]]);
  connection.wake();
  await pass(60_000);
  expect([sockets.length, requests.length]).toEqual([1, 1]);
});

test("a crowded table is reported once, and asked every 3 s", async () => {
  const { events } = connect();
  await pass(1000);
  for (const count of [2, 3]) {
    await last(requests).reply({ code: "too_crowded", message: "Full." }, 503);
    await pass(3000);
    expect(requests).toHaveLength(count);
  }
  expect(events.crowded).toHaveBeenCalledOnce();
  expect(events.changed).not.toHaveBeenCalledWith(false);
});

test.each(["socket", "poll"])("a server that is behind the page is noticed by %s", async (way) => {
  const { events } = connect();
  await pass(1000);
  if (way === "socket") last(sockets).open().receive(update(4));
  else await last(requests).reply({ seq: 4 });
  expect(events.rewound).toHaveBeenCalledOnce();
  expect(events.frame).not.toHaveBeenCalled();
});

test("on waking, a socket that answers its ping is kept", async () => {
  const { connection, socket } = connected();
  connection.wake();
  expect(last(socket.sent)).toEqual({ type: "ping" });
  socket.receive({ type: "pong" });
  await pass(2000);
  expect([sockets.length, requests.length]).toEqual([1, 0]);
});

test("on waking, a silent socket is replaced once HTTP has caught up", async () => {
  const { connection, events, socket } = connected();
  connection.wake();
  await pass(1000);
  await last(requests).reply({ seq: 9 });
  expect(events.frame).toHaveBeenLastCalledWith(update(9));
  expect([socket.readyState, sockets.length]).toEqual([3, 2]);
});
