// Landfall for Colyseus. A sailor's choice is sent only to the client whose view holds that sailor.

import { Room } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { CHOICES, isText, luckAt, NAME_LENGTH, STORY_LENGTH } from "../landfall.js";

const Sailor = schema({ decided: t.boolean(), choice: t.string().view() }, "Sailor");
const Island = schema(
  { name: t.string(), sighting: t.string(), party: t.string(), luck: t.string(), story: t.string() },
  "Island",
);
const Voyage = schema(
  { step: t.string(), lookout: t.uint8(), last: t.uint8(), crew: t.array(Sailor), islands: t.array(Island) },
  "Voyage",
);

/** Each move says whether it was allowed. */
const moves = {
  sight(state, seat, { name, story }) {
    if (state.step !== "sight" || seat !== state.lookout) return false;
    if (!isText(name, NAME_LENGTH) || !isText(story, STORY_LENGTH)) return false;
    state.islands.push(new Island({ name, sighting: story }));
    state.step = "choose";
    return true;
  },
  choose(state, seat, { choice }) {
    const { crew, islands } = state;
    if (state.step !== "choose" || crew[seat].decided || !CHOICES.includes(choice)) return false;
    crew[seat].assign({ decided: true, choice });
    if (!crew.every((sailor) => sailor.decided)) return true;
    const party = [];
    crew.forEach((sailor, at) => {
      if (sailor.choice === "ashore") party.push(at);
      sailor.assign({ decided: false, choice: "" });
    });
    islands.at(-1).assign({ party: party.join(), luck: luckAt(islands.length, party.length) });
    state.step = "tell";
    return true;
  },
  tell(state, seat, { story }) {
    if (state.step !== "tell" || seat !== state.lookout || !isText(story, STORY_LENGTH)) return false;
    state.islands.at(-1).story = story;
    state.lookout = (seat + 1) % state.crew.length;
    state.step = state.islands.length === state.last ? "home" : "sight";
    return true;
  },
};

/** @param {boolean} tuned */
export const landfallRoom = (tuned) =>
  class extends Room {
    onCreate({ islands }) {
      this.state = new Voyage({ step: "sight", lookout: 0, last: islands });
      if (tuned) this.patchRate = null;
      for (const [action, move] of Object.entries(moves)) {
        this.onMessage(action, (client, values) => {
          if (!move(this.state, client.userData.seat, values)) client.send("refusal", action);
          else if (tuned) this.broadcastPatch();
        });
      }
    }

    onJoin(client) {
      const sailor = new Sailor({ decided: false, choice: "" });
      client.userData = { seat: this.state.crew.length };
      this.state.crew.push(sailor);
      client.view = new StateView();
      client.view.add(sailor);
      if (tuned) this.broadcastPatch();
    }
  };
