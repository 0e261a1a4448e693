import { expect, test } from "vitest";
import { type CardPiece, layoutOf } from "./layout";
import { names } from "./moves";

const card = (text: string): CardPiece => ({ piece: "card", text, title: "", id: "card-1" });

test("pieces are found at any depth, and leave the rest of the view", () => {
  const layout = layoutOf({
    market: [card("A key"), card("A coat")],
    north: { omens: { piece: "deck", left: 0 }, year: 0, note: "" },
    empty: [{ nothing: null }],
  });
  expect(layout.rows).toEqual([{ key: "market", cards: [card("A key"), card("A coat")] }]);
  expect(layout.decks).toEqual([{ key: "omens", left: 0 }]);
  expect(layout.rest).toEqual({ north: { year: 0 } });
});

test("a game's own key called piece makes no piece", () => {
  const view = { moved: { piece: "card", to: "e4" }, last: { piece: "rook" } };
  expect(layoutOf(view).rest).toEqual(view);
});

test("a card of another deck with the same id is not the one on offer", () => {
  const option = { value: "card-1", label: "A key" };
  expect([card("A key"), card("Who?")].map((each) => names(option, each))).toEqual([true, false]);
});
