// Landfall for boardgame.io. Moves check whose turn it is themselves, which costs less than phases and stages.

import { createRequire } from "node:module";
import { CHOICES, isText, luckAt, NAME_LENGTH, STORY_LENGTH } from "../landfall.js";

const { ActivePlayers, INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core");

const isLookout = (G, ctx, playerID) => ctx.playOrder[(G.number - 1) % ctx.numPlayers] === playerID;

function sight({ G, ctx, playerID }, { name, story }) {
  if (G.step !== "sight" || !isLookout(G, ctx, playerID)) return INVALID_MOVE;
  if (!isText(name, NAME_LENGTH) || !isText(story, STORY_LENGTH)) return INVALID_MOVE;
  G.islands[G.number] = { name, sighting: story };
  G.step = "choose";
}

function choose({ G, ctx, playerID }, { choice }) {
  if (G.step !== "choose" || G.choices[playerID] || !CHOICES.includes(choice)) return INVALID_MOVE;
  G.choices[playerID] = choice;
  if (Object.keys(G.choices).length < ctx.numPlayers) return;
  const party = ctx.playOrder.filter((seat) => G.choices[seat] === "ashore");
  Object.assign(G.islands[G.number], { party, luck: luckAt(G.number, party.length) });
  G.choices = {};
  G.step = "tell";
}

function tell({ G, ctx, playerID }, { story }) {
  if (G.step !== "tell" || !isLookout(G, ctx, playerID) || !isText(story, STORY_LENGTH)) return INVALID_MOVE;
  G.islands[G.number].story = story;
  G.step = G.number++ === G.last ? "home" : "sight";
}

export const landfall = {
  name: "landfall",
  setup: (_, { islands }) => ({ step: "sight", number: 1, last: islands, islands: {}, choices: {} }),
  turn: { activePlayers: ActivePlayers.ALL },
  // Without `redact`, the log that every seat gets would hold the choice.
  moves: { sight, tell, choose: { move: choose, client: false, redact: true, ignoreStaleStateID: true } },
  playerView({ G, playerID }) {
    const choices = {};
    for (const seat in G.choices) choices[seat] = seat === playerID ? G.choices[seat] : "sealed";
    return { ...G, choices };
  },
  endIf: ({ G }) => G.step === "home",
};
