import { signal } from "@preact/signals";
import type { Key } from "../../storage/keys";
import { forget, keysUnder, onChangeElsewhere, recall } from "../../storage/stored";
import { randomId } from "../ids";
import { rememberOrEvict } from "../seats/seatTokens";
import type { Outcome, Unsent } from "../session";
import type { SentDrafts } from "./drafts";

/** How long another tab has to deliver a command before this one sends it too. */
const HEAD_START = 2000;

export interface QueuedCommand extends Unsent {
  token: string;
  order: number;
  drafts?: SentDrafts;
  /** Those of its values that the player typed. */
  words?: string[];
}

type NewCommand = Omit<QueuedCommand, "id" | "order">;

export interface QueueEvents {
  /** `orphan` means that it was sent before a reload or by another tab, so nothing here waits for its outcome. */
  settled(queued: QueuedCommand, outcome: Outcome, orphan: boolean): void;
  adopted(): void;
}

/** Commands that the server has not yet applied. Each is stored under its own key, so tabs cannot overwrite each other's. */
export class CommandQueue {
  readonly commands = signal<readonly QueuedCommand[]>([]);
  /** False while a command would be lost by a reload. */
  durable = true;
  private readonly waiting = new Map<string, Array<(outcome: Outcome) => void>>();
  private readonly acks = new Map<string, number>();
  private applied = 0;

  constructor(
    private readonly table: string,
    private readonly events: QueueEvents,
  ) {}

  /** Takes on what earlier pages left unsent and, from now on, what other tabs do: they may close at any time. */
  adoptOthers(): void {
    const start = `outbox:${this.table}:` as const;
    this.adopt(keysUnder(start));
    onChangeElsewhere(start, (key) => {
      const id = key.slice(start.length);
      if (recall(key)) setTimeout(() => this.adopt([key]), HEAD_START);
      else if (!this.waiting.has(id)) this.drop(id);
    });
  }

  /** Those that the server has not answered. */
  get unanswered(): QueuedCommand[] {
    return this.commands.peek().filter((queued) => !this.acks.has(queued.id));
  }

  /** Joins an unsent command that is the same answer to the same prompt or, with `once`, for the same action. */
  add(command: NewCommand, once = false): Promise<Outcome> {
    const { id } = this.duplicateOf(command, once) ?? this.keep(command);
    return new Promise((resolve) => this.waiting.set(id, [...(this.waiting.get(id) ?? []), resolve]));
  }

  /** Over HTTP an ack can come before the update with its change, and then waits for it. */
  answer(id: string, outcome: Outcome): void {
    if (outcome.ok && outcome.seq > this.applied) this.acks.set(id, outcome.seq);
    else this.settle(id, outcome);
  }

  /** Settles the acknowledged commands whose changes the page now shows. */
  reach(applied: number): void {
    this.applied = applied;
    for (const [id, seq] of this.acks) if (seq <= applied) this.settle(id, { ok: true, seq });
  }

  private adopt(keys: Key[]): void {
    const known = this.commands.peek();
    const found = keys.flatMap((key) => recall<QueuedCommand>(key) ?? []);
    const fresh = found.filter(({ id }) => !known.some((each) => each.id === id));
    if (!fresh.length) return;
    this.commands.value = [...known, ...fresh].sort((a, b) => a.order - b.order);
    this.events.adopted();
  }

  private drop(id: string): void {
    this.acks.delete(id);
    const rest = this.commands.peek().filter((each) => each.id !== id);
    if (rest.length < this.commands.peek().length) this.commands.value = rest;
    if (!rest.length) this.durable = true;
  }

  private duplicateOf({ token, action, prompt, values }: NewCommand, once: boolean) {
    const ours = this.commands.peek().filter((each) => each.token === token);
    const last = ours.findLast((each) => each.action === action && each.prompt === prompt);
    if (once) return last;
    return prompt && JSON.stringify(last?.values) === JSON.stringify(values) ? last : undefined;
  }

  private keep(command: NewCommand): QueuedCommand {
    const order = Math.max(Date.now(), (this.commands.peek().at(-1)?.order ?? 0) + 1);
    const queued = { ...command, id: randomId(), order };
    if (!rememberOrEvict(`outbox:${this.table}:${queued.id}`, queued)) this.durable = false;
    this.commands.value = [...this.commands.peek(), queued];
    return queued;
  }

  private settle(id: string, outcome: Outcome): void {
    const queued = this.commands.peek().find((each) => each.id === id);
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    forget(`outbox:${this.table}:${id}`);
    this.drop(id);
    if (!queued) return;
    this.events.settled(queued, outcome, !waiting);
    for (const resolve of waiting ?? []) resolve(outcome);
  }
}
