import { computed } from "@preact/signals";
import { tc } from "../../language/translate";
import type { StampId } from "./art";

const names = computed(
  (): Record<StampId, string> => ({
    house: tc("stamp", "house"),
    barn: tc("stamp", "barn"),
    tent: tc("stamp", "tent"),
    tower: tc("stamp", "tower"),
    windmill: tc("stamp", "windmill"),
    well: tc("stamp", "well"),
    fence: tc("stamp", "fence"),
    bridge: tc("stamp", "bridge"),
    ruin: tc("stamp", "ruin"),
    campfire: tc("stamp", "campfire"),
    field: tc("stamp", "field"),
    carrot: tc("stamp", "carrot"),
    wheat: tc("stamp", "wheat"),
    flower: tc("stamp", "flower"),
    beehive: tc("stamp", "beehive"),
    sheep: tc("stamp", "sheep"),
    cow: tc("stamp", "cow"),
    chicken: tc("stamp", "chicken"),
    duck: tc("stamp", "duck"),
    fish: tc("stamp", "fish"),
    wolf: tc("stamp", "wolf"),
    bird: tc("stamp", "bird"),
    tree: tc("stamp", "tree"),
    pine: tc("stamp", "pine"),
    bush: tc("stamp", "bush"),
    mushroom: tc("stamp", "mushroom"),
    mountain: tc("stamp", "mountain"),
    hills: tc("stamp", "hills"),
    pond: tc("stamp", "pond"),
    cave: tc("stamp", "cave"),
    rocks: tc("stamp", "rocks"),
    boat: tc("stamp", "boat"),
    tractor: tc("stamp", "tractor"),
    mast: tc("stamp", "mast"),
    signpost: tc("stamp", "signpost"),
    grave: tc("stamp", "grave"),
    crate: tc("stamp", "crate"),
    tools: tc("stamp", "tools"),
  }),
);

/** A program may place a stamp that the page does not know, which goes by its id. */
export function stampName(id = ""): string {
  return Object.hasOwn(names.value, id) ? names.value[id as StampId] : id;
}
