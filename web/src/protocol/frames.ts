import type { Entry, Mark, Moment, Snapshot } from "./types.gen";

export interface Update extends Partial<Snapshot> {
  seq: number;
  entries?: Entry[];
  marks?: Mark[];
  moments?: Record<string, Moment>;
  removed?: string[];
  /** Only over HTTP: a socket has frames of its own for presence. */
  here?: string[];
  watching?: number;
}

export type Frame =
  | ({ type: "update" } & Update)
  | { type: "ack"; id: string; seq: number }
  | { type: "refusal"; id: string | null; code: string; message: string }
  | { type: "presence"; here: string[]; watching: number }
  | { type: "live"; seat: string; live: { kind: string } }
  | { type: "pong" };
