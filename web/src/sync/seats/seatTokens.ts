/** The tables that this browser has sat at, and its seats there. */

import { type Key, tableOf } from "../../storage/keys";
import { forget, isUnsaved, keysUnder, recall, remember, thisTab } from "../../storage/stored";

export interface HeldSeat {
  token: string;
  /** Unknown until the server has said whose the token is. */
  seat?: string;
}

export interface Visit {
  table: string;
  /** The seat last used comes first. */
  held: HeldSeat[];
  at: number;
}

/** Seats that did not fit in `localStorage` are kept in the tab's `sessionStorage`. */
function heldByTab(table: string): HeldSeat[] | null {
  return JSON.parse(thisTab.recall(`held:${table}`) ?? "null");
}

export function heldSeats(table: string): HeldSeat[] {
  return heldByTab(table) ?? recall<Visit>(`table:${table}`)?.held ?? [];
}

/** As `remember`, but when storage is full it deletes undo histories to make room, oldest table first. */
export function rememberOrEvict(key: Key, value: unknown): boolean {
  if (remember(key, value)) return true;
  const visited = (history: string) => recall<Visit>(`table:${tableOf(history)}`)?.at ?? 0;
  const histories = keysUnder("map:").filter((each) => each.endsWith(":history"));
  for (const history of histories.sort((a, b) => visited(a) - visited(b))) {
    forget(history);
    if (remember(key, value)) return true;
  }
  return false;
}

/** Whether closing the tab may lose a seat at this table. */
export function seatsAreUnsaved(table: string): boolean {
  return isUnsaved(`table:${table}`) || heldByTab(table) !== null;
}

function keep(table: string, held: HeldSeat[]): void {
  if (held.length) rememberOrEvict(`table:${table}`, { table, held, at: Date.now() } satisfies Visit);
  else forget(`table:${table}`);
  thisTab.remember(`held:${table}`, JSON.stringify(isUnsaved(`table:${table}`) ? held : null));
}

/** Keeps a token, in place of any other for the same seat. */
export function holdSeat(table: string, token: string, seat?: string): void {
  const held = heldSeats(table);
  const next = { token, seat: seat ?? held.find((each) => each.token === token)?.seat };
  const others = held.filter((each) => each.token !== token && (!next.seat || each.seat !== next.seat));
  keep(table, token === tokenInUse(table) ? [next, ...others] : [...others, next]);
}

/** Makes a token this tab's, and the one that new tabs start with. */
export function takeSeat(table: string, token: string): void {
  holdSeat(table, token);
  thisTab.remember(`seat:${table}`, token);
  const next = heldSeats(table).toSorted((a, b) => Number(b.token === token) - Number(a.token === token));
  keep(table, next);
}

/** Two tabs can each stay in a seat of their own. */
function tokenInUse(table: string): string | null {
  const held = heldSeats(table);
  return (held.find((each) => each.token === thisTab.recall(`seat:${table}`)) ?? held[0])?.token ?? null;
}

/** The token in use, which from now on stays this tab's whatever seat other tabs take. */
export function stayInSeat(table: string): string | null {
  const token = tokenInUse(table);
  if (token) thisTab.remember(`seat:${table}`, token);
  return token;
}

export function releaseSeat(table: string, token: string): void {
  const next = heldSeats(table).filter((each) => each.token !== token);
  keep(table, next);
}

/** Latest first. */
export function visits(): Visit[] {
  return keysUnder("table:")
    .flatMap((key) => recall<Visit>(key) ?? [])
    .sort((a, b) => b.at - a.at);
}
