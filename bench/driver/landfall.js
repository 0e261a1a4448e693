// What the two peers' versions of Landfall share. The original is in `examples/landfall/`.

export const CHOICES = ["aboard", "ashore"];
export const NAME_LENGTH = 40;
export const STORY_LENGTH = 4000;

/** @param {unknown} value @param {number} length */
export const isText = (value, length) => typeof value === "string" && value.length <= length;

/**
 * The die is loaded as in `bench/loaded_landfall.py`, so that all engines can be held to one result.
 * @param {number} number The island's, from 1. @param {number} party How many went ashore.
 */
export function luckAt(number, party) {
  if (!party) return "calm";
  return (number % 6) + 1 + party >= 6 ? "wonder" : "trouble";
}

/**
 * @param {string} step @param {{name: string, sighting: string, luck: string, story: string}[]} islands
 * @returns {import("./drive.js").Result}
 */
export function resultOf(step, islands) {
  return {
    ended: step === "home",
    log: islands.map(({ name, luck }) => `${name}: ${luck}`),
    stories: islands.flatMap(({ sighting, story }) => [sighting, story]),
  };
}
