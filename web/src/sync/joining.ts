import { signal } from "@preact/signals";
import type { Seat } from "../protocol/types.gen";
import { forget, recall, remember } from "../storage/stored";
import { request } from "./http";
import { randomId } from "./ids";

/** The name and colour that this browser's owner last sat down with. */
export const usualName = signal(recall<string>("name") ?? "");
export const usualColour = signal(recall<Seat["colour"]>("colour") ?? "rust");
usualName.subscribe((name) => remember("name", name));
usualColour.subscribe((colour) => remember("colour", colour));

export interface Sitter {
  name: string;
  colour?: Seat["colour"];
  claim?: string;
}

interface Attempt {
  wish: string;
  id: string;
  token: string;
}

/** Runs `make` with a table id and a token that stay the same, reloads included, until it succeeds for this `wish`. */
export async function withLastingIds<Result>(
  wish: unknown,
  make: (ids: Attempt) => Promise<Result>,
): Promise<Result> {
  const last = recall<Attempt>("attempt");
  const fresh = { wish: JSON.stringify(wish), id: randomId(), token: randomId() };
  const attempt = last?.wish === fresh.wish ? last : fresh;
  remember("attempt", attempt);
  const result = await make(attempt);
  forget("attempt");
  return result;
}

export function askForSeat(
  table: string,
  sitter: Sitter,
  token: string,
): Promise<{ token: string; seat?: string }> {
  return request(`api/tables/${table}/seats`, { body: { ...sitter, token } });
}
