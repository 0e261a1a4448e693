/**
 * Everything that the page keeps in the browser. Earlier releases stored these too, so none may be renamed.
 * A key that belongs to a table has the table's id as its second part, which is how `forgetTable` finds it.
 */

type Table = string;
type Seat = string;

/** In `localStorage`, as JSON. */
export type Key =
  | "name" // Last used at any table, as are the colour and pens.
  | "colour"
  | "pens"
  | "dark"
  | "language" // Of the pages that belong to no table.
  | "passphrase"
  | "hostKey" // In the host's own browser.
  | "attempt" // The id and token of a table or seat that is being asked for.
  | "imported" // The seat links of the last import that release 1.0.0 made.
  | `imported:${Table}` // The seat links of an import.
  | `notices:${Table}:${Seat}` // How many of a seat's addresses for turn notices last worked.
  | `table:${Table}` // This device's seat tokens.
  | `outbox:${Table}:${string}` // An unsent command.
  | `returned:${Table}:${string}` // A refusal that its seat has yet to dismiss.
  | `draft:${Table}:${Seat}:${string}` // See `sync/commands/draftKeys.ts`.
  | `offered:${Table}` // The seat link has been offered, or was used.
  | `made:${Table}` // The drafts of the latest moves, for take-backs.
  | `seen:${Table}:${Seat | "talk" | "cover" | "at"}` // How far each has been read, when, and the hand-over screen.
  | `map:${Table}:${Seat}:${"history" | "unborn" | "told"}`; // Undo, unsent marks, and erasures already shown.

/** In `sessionStorage`, as text: the token that this tab uses, and seats that `localStorage` had no room for.
 * `upgrade` is the build that it last reloaded for. */
export type TabKey = `seat:${Table}` | `held:${Table}` | "upgrade";

export const tableOf = (key: string): Table | undefined => key.split(":")[1];
