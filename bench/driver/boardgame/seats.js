// Speaks boardgame.io's socket protocol directly: its own client would also run each move, and slow the driver.

import { once } from "node:events";
import { io } from "socket.io-client";
import { resultOf } from "../landfall.js";

/** @type {import("../drive.js").SitDown} */
export async function sitDown(urls, { game, options }, count, { told, received }) {
  const name = game === "landfall" ? game : "table";
  const made = await fetch(`${urls[0]}/games/${name}/create`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ numPlayers: count, setupData: options }),
  });
  const { matchID } = await made.json();
  const sockets = [];
  async function sync(seat) {
    sockets[seat].emit("sync", matchID, String(seat), undefined, count);
    return (await once(sockets[seat], "sync"))[1].state;
  }
  for (let seat = 0; seat < count; seat++) {
    const socket = io(`${urls[0]}/${name}`, { transports: ["websocket"], forceNew: true });
    sockets.push(socket);
    await sync(seat);
    // `matchData` lists who is connected, and comes while the others sit down.
    socket.onAny((type, _match, ...rest) => type === "matchData" || received?.(seat, JSON.stringify(rest)));
    socket.on("update", () => told(seat));
    socket.on("patch", () => told(seat));
  }
  let state = 0;
  return {
    send({ seat, action, values }) {
      const args = name === "table" ? [`m${state}`, values] : [values];
      const payload = { type: action, args, playerID: String(seat) };
      sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, state++, matchID, String(seat));
    },
    async result(seat) {
      const { G } = await sync(seat);
      return resultOf(G.step, Object.values(G.islands));
    },
  };
}
