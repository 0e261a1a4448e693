import { signal } from "@preact/signals";
import type { Colour, Joined, NewSeat } from "../../protocol/types.gen";
import { forget, recall, remember } from "../../storage/stored";
import { request } from "../http";
import { randomId } from "../ids";

/** The name and colour that this browser's owner last sat down with. */
export const usualName = signal(recall<string>("name") ?? "");
export const usualColour = signal(recall<Colour>("colour") ?? "rust");
usualName.subscribe((name) => remember("name", name));
usualColour.subscribe((colour) => remember("colour", colour));

interface Attempt {
  wish: string;
  id: string;
  token: string;
}

/** Runs `make` with a table id and a token that stay the same, reloads included, until it succeeds for these `inputs`. */
export async function withStableIds<Result>(
  inputs: unknown,
  make: (ids: Attempt) => Promise<Result>,
): Promise<Result> {
  const last = recall<Attempt>("attempt");
  const fresh = { wish: JSON.stringify(inputs), id: randomId(), token: randomId() };
  const attempt = last?.wish === fresh.wish ? last : fresh;
  remember("attempt", attempt);
  const result = await make(attempt);
  forget("attempt");
  return result;
}

export function askForSeat(table: string, player: NewSeat, token: string): Promise<Joined> {
  return request(`api/tables/${table}/seats`, { body: { ...player, token } });
}
