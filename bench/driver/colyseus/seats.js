import { setImmediate as yieldToSockets } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { resultOf } from "../landfall.js";

/** @type {import("../drive.js").SitDown} */
export async function sitDown(urls, { game, options }, count, { told, received }) {
  const client = new Client(urls[0]);
  const landfall = game === "landfall";
  const rooms = [];
  for (let seat = 0; seat < count; seat++) {
    const room = await (seat
      ? client.joinById(rooms[0].roomId)
      : client.create(landfall ? game : "table", options));
    await new Promise((resolve) => room.onStateChange.once(resolve));
    rooms.push(room);
  }
  // The patches that tell of a new sailor are no moves.
  while (landfall && rooms.some((room) => room.state.crew.length < count)) await yieldToSockets();
  for (const [seat, room] of rooms.entries()) {
    room.onMessage("refusal", (action) => {
      throw new Error(`Colyseus refused ${action}.`);
    });
    if (landfall) room.onStateChange(() => told(seat));
    let known = 0;
    room.connection.transport.ws.addEventListener("message", ({ data }) => {
      received?.(seat, Buffer.from(data).toString("hex"));
      if (landfall) return;
      const now = room.state.strokes.length + room.state.lines.length;
      told(seat, now - known);
      known = now;
    });
  }
  return {
    send: ({ seat, action, values }) => rooms[seat].send(action, values),
    result: async (seat) => resultOf(rooms[seat].state.step, [...rooms[seat].state.islands]),
  };
}
