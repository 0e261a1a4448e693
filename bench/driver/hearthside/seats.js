import { once } from "node:events";
import { WebSocket } from "ws";

/** @param {string} url @param {object} body */
async function post(url, body) {
  const reply = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

/**
 * With several servers, the seats of a table are dealt out among them.
 * @type {import("../drive.js").SitDown}
 */
export async function sitDown(urls, { game, options }, count, { told, received }) {
  const { table } = await post(`${urls[0]}/api/tables`, { game, options });
  const tokens = [];
  for (const name of ["Mara", "Bram", "Juno", "Tam"].slice(0, count)) {
    tokens.push((await post(`${urls[0]}/api/tables/${table}/seats`, { name })).token);
  }
  const seats = [];
  for (const [at, token] of tokens.entries()) {
    const socket = new WebSocket(
      `${urls[at % urls.length].replace("http", "ws")}/api/tables/${table}/socket`,
    );
    await once(socket, "open");
    const seat = { socket, prompts: null, seq: 0 };
    const greeted = once(socket, "message");
    socket.on("message", (data) => {
      const frame = JSON.parse(data);
      if (frame.type === "refusal") throw new Error(frame.message);
      // Presence is sent as the others sit down, and holds nothing of the game.
      if (frame.type !== "presence") received?.(at, String(data));
      if (frame.type !== "update") return;
      const first = seat.prompts === null;
      seat.prompts = frame.prompts ?? seat.prompts;
      // Through a second process, one update can bring several strokes and lines.
      const streamed = frame.prompts || urls.length === 1 ? 1 : frame.seq - seat.seq;
      seat.seq = frame.seq;
      if (!first) told(at, streamed);
    });
    socket.send(JSON.stringify({ type: "hello", token }));
    await greeted;
    seats.push(seat);
  }
  let id = 0;
  return {
    send({ seat, action, nth, values }) {
      const { socket, prompts } = seats[seat];
      const prompt = nth === undefined ? undefined : prompts.filter((each) => each.action === action)[nth].id;
      socket.send(JSON.stringify({ type: "command", id: `command-${id++}`, action, prompt, values }));
    },
    async result(seat) {
      const headers = { Authorization: `Bearer ${tokens[seat]}` };
      const get = async (path) => (await fetch(`${urls[0]}/api/tables/${table}${path}`, { headers })).json();
      const [{ ended, view }, { entries }] = await Promise.all([get(""), get("/journal")]);
      return { ended, log: view.log, stories: entries.flatMap((entry) => entry.story ?? []) };
    },
  };
}

/** @param {string[]} urls @returns {Promise<number>} How often the first server has collected all its garbage. */
export async function fullCollections(urls) {
  const metrics = await (await fetch(`${urls[0]}/metrics`)).text();
  return Number(/^python_gc_collections_total{generation="2"} (.+)/m.exec(metrics)[1]);
}
