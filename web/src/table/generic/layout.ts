/** Sorts any game's view into the pieces that draw themselves, and the rest. */

export interface CardPiece {
  piece: "card";
  text: string;
  title: string;
  id: string;
}

export interface TrackPiece {
  piece: "track";
  title: string;
  size: number;
  at: number;
  labels: string[];
}

interface DeckPiece {
  piece: "deck";
  left: number;
}

interface HandsPiece {
  piece: "hands";
  yours: CardPiece[];
  held: Record<string, number>;
}

type Piece = CardPiece | TrackPiece | DeckPiece | HandsPiece;

/** Each `key` is the nearest one above the piece in the view, and names it. */
export interface Layout {
  rows: { key: string; cards: CardPiece[] }[];
  tracks: TrackPiece[];
  decks: { key: string; left: number }[];
  hands?: HandsPiece;
  /** The view without those and without blanks, or undefined if nothing is left. */
  rest: unknown;
}

const FIELD_OF: Record<string, string> = { card: "text", track: "labels", deck: "left", hands: "held" };

/** A game may have a key called `piece` of its own. */
function isPiece(value: object): value is Piece {
  const field = "piece" in value && FIELD_OF[String(value.piece)];
  return typeof field === "string" && field in value;
}

export function layoutOf(view: unknown): Layout {
  const layout: Layout = { rows: [], tracks: [], decks: [], rest: undefined };

  function place(piece: Piece, key: string): undefined {
    const row = layout.rows.at(-1);
    if (piece.piece === "track") layout.tracks.push(piece);
    else if (piece.piece === "deck") layout.decks.push({ key, left: piece.left });
    else if (piece.piece === "hands") layout.hands = piece;
    else if (row?.key === key) row.cards.push(piece);
    else layout.rows.push({ key, cards: [piece] });
  }

  function sift(value: unknown, key: string): unknown {
    if (value === null || value === "") return undefined;
    if (typeof value !== "object") return value;
    if (isPiece(value)) return place(value, key);
    const list = Array.isArray(value);
    const kept = Object.entries(value)
      .map(([inner, each]) => [inner, sift(each, list ? key : inner)] as const)
      .filter(([, each]) => each !== undefined);
    if (!kept.length) return undefined;
    return list ? kept.map(([, each]) => each) : Object.fromEntries(kept);
  }

  layout.rest = sift(view, "");
  return layout;
}

export function cardsOf({ rows, hands }: Layout): CardPiece[] {
  return [...(hands?.yours ?? []), ...rows.flatMap((row) => row.cards)];
}
