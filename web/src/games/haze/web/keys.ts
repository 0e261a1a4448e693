/** Going from piece to piece with the arrow keys. */

import sizes from "../../../../../src/hearthside/games/haze/fact_web/sizes.json";

interface Placed {
  id: string;
  at?: [number, number];
}

export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Up and Down go to the nearest piece that way. Left and Right go through them all in reading order, so that none
 * is out of reach however they lie.
 */
export function nextInDirection<Piece extends Placed>(
  event: Pick<KeyboardEvent, "key" | "shiftKey" | "altKey" | "preventDefault">,
  from: Piece,
  pieces: readonly Piece[],
): Piece | undefined {
  const [across, down] = (!event.shiftKey && !event.altKey && ARROWS[event.key]) || [];
  if (across === undefined || down === undefined) return undefined;
  event.preventDefault();
  const [x, y] = [({ at }: Placed) => at?.[0] ?? 0, ({ at }: Placed) => at?.[1] ?? 0];
  const others = pieces.filter(({ id }) => id !== from.id);
  if (across) {
    const row = (piece: Placed) => Math.round(y(piece) / sizes.row);
    const order = [from, ...others].sort((a, b) => row(a) - row(b) || x(a) - x(b));
    return order.at((order.indexOf(from) + across) % order.length);
  }
  const distance = (piece: Placed) => Math.hypot(2 * (x(piece) - x(from)), y(piece) - y(from));
  const beyond = others.filter((piece) => (y(piece) - y(from)) * down > sizes.row / 4);
  return beyond.sort((a, b) => distance(a) - distance(b))[0];
}
