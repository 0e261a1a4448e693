import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Card, Command, Entry, Live, Problem, Prompt, Seat, Snapshot } from "../protocol/types.gen";
import type { MarkFeed } from "./marks";
import type { HeldSeat } from "./seats/seatTokens";

export type Values = Record<string, unknown>;

export type Outcome = { ok: true; seq: number } | ({ ok: false } & Problem);

/** A command that the server has not yet acknowledged. It is kept through a reload. */
export interface Unsent extends Command {
  values: Values;
  seat: string | null;
}

/** Words whose move was refused or whose step passed. A refused move without words has only its notice. */
export interface KeptWords {
  id: string;
  notice: string;
  words: string;
  discard(): void;
}

/** Unfinished ink, pointing or typing, as it arrives: the server relays it unchecked. */
export type UncheckedLive = Record<string, unknown>;

/** How `sync/` speaks to the player. */
export interface Messages {
  toast(text: string, options?: { stays: boolean }): void;
  clearToasts(): void;
}

/** A signal for each key of the snapshot, so that a stroke renders nothing that does not read `seq`. */
export type SnapshotSignals<View> = {
  readonly [Key in keyof Snapshot]: ReadonlySignal<Key extends "view" ? View : Snapshot[Key]>;
};

/** One table, as this browser follows it. `you` changes when a shared device is handed over. */
export interface Session<View = unknown> extends SnapshotSignals<View> {
  readonly table: string;
  /** The token of the seat in use, for calls over HTTP. */
  readonly token: ReadonlySignal<string | null>;
  /** Every seat at this device. */
  readonly held: ReadonlySignal<readonly HeldSeat[]>;
  readonly entries: ReadonlySignal<readonly Entry[]>;
  readonly marks: MarkFeed;
  /** What players have written in the notebook, oldest first, with the cards that are `removed`. */
  readonly cards: ReadonlySignal<readonly Card[]>;
  /** True once the journal and the marks have arrived. */
  readonly loaded: ReadonlySignal<boolean>;
  readonly here: ReadonlySignal<readonly string[]>;
  readonly watching: ReadonlySignal<number>;
  readonly online: ReadonlySignal<boolean>;
  /** Oldest first. A command leaves it only after its change has been applied. */
  readonly unsent: ReadonlySignal<readonly Unsent[]>;
  /** The reason, while the server is there but cannot take them. */
  readonly putOff: ReadonlySignal<string>;
  readonly keptWords: ReadonlySignal<readonly KeptWords[]>;

  /** Who has the seat or, given the seq of an entry or a mark, who had it then. */
  seat(id: string | null | undefined, at?: number): Seat | undefined;
  /** The game's open prompt for an action or, with `ofTable`, the table's own. */
  prompt(action: string, options?: { ofTable: boolean }): Prompt | undefined;
  /** Whether an answer to a prompt for this action is on its way. */
  sending(action: string): boolean;
  /**
   * Answers a prompt, however long the server takes to reach, and shows a refusal as a toast.
   * `prompt` is the id of the prompt answered: by default the game's open one for `action`.
   * The same answer to the same prompt, while the first is unsent, is the same move.
   */
  send(action: string, values?: Values, prompt?: string): Promise<Outcome>;
  /** As `send`, but showing a refusal is left to the caller. */
  attempt(action: string, values?: Values, prompt?: string): Promise<Outcome>;
  /**
   * As `send`, for an action of the table itself, such as `pause` or `draw`: a game's prompt may have the same name.
   * With `once`, an unsent command for the action stands for this one.
   */
  command(action: string, values?: Values, options?: { once: boolean }): Promise<Outcome>;
  /**
   * This seat's answer to one field of a prompt, in every tab and through a reload. No other step's form gets it, and
   * `about` tells apart several forms of one prompt. It empties once a move that answers the prompt with its text is
   * taken, and returns if that is taken back. Prose whose step passes is listed in `keptWords`.
   */
  stepDraft(prompt: Prompt, field: string, about?: string): Signal<string>;
  /**
   * As `stepDraft`, for a text that belongs to no one step, such as narration. Name it after the action that sends it
   * (`ACTION`, `ACTION:…` or `ACTION.…`), and it empties once such a move that holds its text is taken.
   * If that move is taken back, the text returns.
   */
  draft(name: string): Signal<string>;

  /** Dropped while there is no socket. */
  sendLive(live: Live): void;
  /** Each `on` returns the way to stop listening. */
  onLive(listener: (seat: string, live: UncheckedLive) => void): () => void;
  /** Hears of entries as they are made, never of those that were there when the page opened. */
  onEntries(listener: (fresh: Entry[]) => void): () => void;

  /** Goes on as the holder of this token, which the device keeps. */
  sitAs(token: string): void;
  /** Keeps one more seat at this device, and stays in the one in use. */
  hold(token: string, seat?: string): void;
  /** Forgets a token, and goes on with another seat at this device or as a spectator. */
  release(token: string): void;
}
