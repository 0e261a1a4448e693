// boardgame.io with Landfall, and a table that has two moves and no rules. It keeps its matches in memory.

import { createRequire } from "node:module";
import { landfall } from "./landfall.js";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");
const tuned = process.argv[3] === "tuned";

/** Without this, of two moves made at the same moment one is refused. @param {Function} move */
const atAnyTime = (move) => ({ move, ignoreStaleStateID: true });

const game = {
  name: "table",
  setup: () => ({ strokes: tuned ? {} : [], lines: tuned ? {} : [] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    draw: atAnyTime(({ G, playerID }, id, { points }) => {
      if (tuned) G.strokes[id] = { seat: playerID, points };
      else G.strokes.push({ seat: playerID, points });
    }),
    narrate: atAnyTime(({ G, playerID }, id, { text }) => {
      if (tuned) G.lines[id] = { seat: playerID, text };
      else G.lines.push({ seat: playerID, text });
    }),
  },
};

const games = [game, landfall].map((each) => ({ ...each, deltaState: tuned, disableUndo: tuned }));
const server = Server({ games, origins: [] });
// boardgame.io takes no host to listen on, but hands `port` to Node's `listen`, which takes one.
await server.run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } });
