import { signal } from "@preact/signals";
import { forget, keysUnder, onChangeElsewhere, recall } from "../storage/stored";
import type { SentDrafts } from "./drafts";
import { randomId } from "./ids";
import { rememberFirmly } from "./seatTokens";
import type { Outcome, Unsent } from "./session";

/** How long another tab has to deliver a parcel before this one sends it too. */
const HEAD_START = 2000;

export interface Parcel extends Unsent {
  token: string;
  order: number;
  drafts?: SentDrafts;
}

export interface OutboxEvents {
  /** `orphan` means that it was sent before a reload or by another tab, so nothing here waits for its outcome. */
  settled(parcel: Parcel, outcome: Outcome, orphan: boolean): void;
  adopted(): void;
}

/** Commands that are not yet known to be taken. Each has a key of its own, so tabs never overwrite another's. */
export class Outbox {
  readonly parcels = signal<readonly Parcel[]>([]);
  /** False while a parcel would be lost by a reload. */
  durable = true;
  private readonly waiting = new Map<string, Array<(outcome: Outcome) => void>>();
  private readonly acks = new Map<string, number>();
  private applied = 0;

  constructor(
    private readonly table: string,
    private readonly events: OutboxEvents,
  ) {}

  /** Takes on what earlier pages left unsent and, from now on, what other tabs do: they may close at any time. */
  adoptOthers(): void {
    const start = `outbox:${this.table}:`;
    this.adopt(keysUnder(start));
    onChangeElsewhere(start, (key) => {
      const id = key.slice(start.length);
      if (recall(key)) setTimeout(() => this.adopt([key]), HEAD_START);
      else if (!this.waiting.has(id)) this.drop(id);
    });
  }

  /** Those that the server has not answered. */
  get unanswered(): Parcel[] {
    return this.parcels.peek().filter((parcel) => !this.acks.has(parcel.id));
  }

  add(command: Omit<Parcel, "id" | "order">): Promise<Outcome> {
    const { id } = this.twinOf(command) ?? this.keep(command);
    return new Promise((resolve) => this.waiting.set(id, [...(this.waiting.get(id) ?? []), resolve]));
  }

  /** Over HTTP an ack can come before the update with its change, and then waits for it. */
  answer(id: string, outcome: Outcome): void {
    if (outcome.ok && outcome.seq > this.applied) this.acks.set(id, outcome.seq);
    else this.settle(id, outcome);
  }

  reach(applied: number): void {
    this.applied = applied;
    for (const [id, seq] of this.acks) if (seq <= applied) this.settle(id, { ok: true, seq });
  }

  private adopt(keys: string[]): void {
    const known = this.parcels.peek();
    const found = keys.flatMap((key) => recall<Parcel>(key) ?? []);
    const fresh = found.filter(({ id }) => !known.some((each) => each.id === id));
    if (!fresh.length) return;
    this.parcels.value = [...known, ...fresh].sort((a, b) => a.order - b.order);
    this.events.adopted();
  }

  private drop(id: string): void {
    this.acks.delete(id);
    const rest = this.parcels.peek().filter((each) => each.id !== id);
    if (rest.length < this.parcels.peek().length) this.parcels.value = rest;
    if (!rest.length) this.durable = true;
  }

  private twinOf({ token, prompt, values }: Omit<Parcel, "id" | "order">): Parcel | undefined {
    if (!prompt) return undefined;
    const last = this.parcels.peek().findLast((each) => each.token === token && each.prompt === prompt);
    return JSON.stringify(last?.values) === JSON.stringify(values) ? last : undefined;
  }

  private keep(command: Omit<Parcel, "id" | "order">): Parcel {
    const order = Math.max(Date.now(), (this.parcels.peek().at(-1)?.order ?? 0) + 1);
    const parcel = { ...command, id: randomId(), order };
    if (!rememberFirmly(`outbox:${this.table}:${parcel.id}`, parcel)) this.durable = false;
    this.parcels.value = [...this.parcels.peek(), parcel];
    return parcel;
  }

  private settle(id: string, outcome: Outcome): void {
    const parcel = this.parcels.peek().find((each) => each.id === id);
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    forget(`outbox:${this.table}:${id}`);
    this.drop(id);
    if (!parcel) return;
    this.events.settled(parcel, outcome, !waiting);
    for (const resolve of waiting ?? []) resolve(outcome);
  }
}
