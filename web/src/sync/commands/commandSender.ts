import { signal } from "@preact/signals";
import type { Command, Committed } from "../../protocol/types.gen";
import type { Connection } from "../connection/connection";
import { Refused, request } from "../http";
import type { Outcome } from "../session";
import type { CommandQueue, QueuedCommand } from "./commandQueue";

type Link = Pick<Connection, "token" | "hasSocket" | "send">;

const IN_FLIGHT = 16;
const RETRY_AFTER = 1000;
const POST_TIMEOUT = 9000;
const TRANSIENT_CODES = ["unavailable", "too_fast"];

function commandOf({ id, action, prompt, values }: QueuedCommand): Command {
  return { id, action, prompt, values };
}

/** The mark that a command draws, moves or erases, if that is what it does. */
function markOf({ id, action, prompt, values }: QueuedCommand): unknown {
  if (prompt) return undefined;
  if (action === "draw") return values.replaces ?? id;
  return action === "erase" ? values.mark : undefined;
}

/** A command that must be retried arrives after those sent with it. That is harmless only between different marks. */
function mayOverlap(a: QueuedCommand, b: QueuedCommand): boolean {
  return markOf(a) !== undefined && markOf(b) !== undefined && markOf(a) !== markOf(b);
}

/** Sends the queue to the server in order. Sending twice is safe, as the server counts an id once. */
export class CommandSender {
  /** Why the server puts off the moves that it is sent, as when its disk is full. */
  readonly putOff = signal("");
  private connection: Link | null = null;
  private readonly inFlight = new Map<string, QueuedCommand>();
  private posting: AbortController | null = null;
  private retryTimer = 0;

  constructor(
    private readonly table: string,
    private readonly queue: CommandQueue,
  ) {}

  /** Sends everything again: what was on its way may have been lost with the old connection. */
  restart(connection: Link | null): void {
    this.connection = connection;
    this.inFlight.clear();
    this.posting?.abort();
    this.posting = null;
    clearTimeout(this.retryTimer);
    this.retryTimer = 0;
    this.deliver();
  }

  deliver(): void {
    const { connection } = this;
    if (!connection || this.posting || this.retryTimer) return;
    for (const queued of this.queue.unanswered) {
      if (this.inFlight.has(queued.id)) continue;
      if (!connection.hasSocket || queued.token !== connection.token) {
        if (!this.inFlight.size) this.post(queued);
        return;
      }
      if (this.inFlight.size >= IN_FLIGHT) return;
      if (![...this.inFlight.values()].every((other) => mayOverlap(queued, other))) return;
      this.inFlight.set(queued.id, queued);
      connection.send({ type: "command", ...commandOf(queued) });
    }
  }

  answered(id: string, outcome: Outcome, transient = false): void {
    this.inFlight.delete(id);
    this.putOff.value = !outcome.ok && outcome.code === "unavailable" ? outcome.message : "";
    if (transient || (!outcome.ok && TRANSIENT_CODES.includes(outcome.code))) this.retryLater();
    else this.queue.answer(id, outcome);
    this.deliver();
  }

  private retryLater(): void {
    this.retryTimer ||= setTimeout(() => {
      this.retryTimer = 0;
      this.deliver();
    }, RETRY_AFTER);
  }

  private async post(queued: QueuedCommand): Promise<void> {
    this.posting = new AbortController();
    const { signal } = this.posting;
    const call = { token: queued.token, body: commandOf(queued), signal, timeout: POST_TIMEOUT };
    const path = `api/tables/${this.table}/commands`;
    const reply = await request<Committed>(path, call).catch((refusal: Refused) => refusal);
    if (signal.aborted) return;
    this.posting = null;
    if (reply instanceof Refused)
      this.answered(queued.id, { ok: false, code: reply.code, message: reply.message }, reply.transient);
    else this.answered(queued.id, { ok: true, seq: reply.seq });
  }
}
