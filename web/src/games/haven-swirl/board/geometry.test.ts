import { expect, test } from "vitest";
import sectors from "../../../../../tests/games/haven_swirl/spot_sectors.json";
import { directionOf, placeOf, SPOTS, sectorAt } from "./geometry";

test.each(Object.entries(sectors))(
  "with %s arms, each spot is painted in the sector that the rules give it",
  (arms, expected) => {
    const painted = SPOTS.map((_, index) => sectorAt(...placeOf(index), Number(arms)));
    expect(painted.join("")).toBe(expected.replaceAll(" ", ""));
  },
);

test("each spot lies in its own direction", () => {
  expect(SPOTS.map((_, index) => directionOf(...placeOf(index)))).toEqual(
    SPOTS.map((spot) => spot.direction),
  );
});
