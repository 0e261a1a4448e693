// Colyseus with Landfall, and a table that has two messages and no rules. It keeps its rooms in memory.

import { Room, Server } from "@colyseus/core";
import { Encoder, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { landfallRoom } from "./landfall.js";

const tuned = process.argv[3] === "tuned";
Encoder.BUFFER_SIZE = 256 * 1024;

// Points go as one string, the cheapest form for Colyseus: a list would be tracked number by number.
const Stroke = schema({ seat: t.string(), points: t.string() }, "Stroke");
const Line = schema({ seat: t.string(), text: t.string() }, "Line");
const Table = schema({ strokes: t.array(Stroke), lines: t.array(Line) }, "Table");

class TableRoom extends Room {
  onCreate() {
    this.state = new Table();
    if (tuned) this.patchRate = null;
    this.onMessage("draw", (client, { points }) => {
      this.state.strokes.push(new Stroke({ seat: client.sessionId, points: points.join() }));
      if (tuned) this.broadcastPatch();
    });
    this.onMessage("narrate", (client, { text }) => {
      this.state.lines.push(new Line({ seat: client.sessionId, text }));
      if (tuned) this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("table", TableRoom);
server.define("landfall", landfallRoom(tuned));
await server.listen(Number(process.argv[2]), "127.0.0.1");
