import type { Command } from "../protocol/types.gen";
import type { Outbox, Parcel } from "./commandQueue";
import type { Line } from "./connection";
import { type Refused, request } from "./http";
import type { Outcome } from "./session";

const IN_FLIGHT = 16;
const RETRY_AFTER = 1000;
const POST_PATIENCE = 9000;
const PASSING_CODES = ["unavailable", "too_fast"];

function commandOf({ id, action, prompt, values }: Parcel): Command {
  return { id, action, prompt, values };
}

/** The mark that a command draws, moves or erases, if that is what it does. */
function markOf({ id, action, values }: Parcel): unknown {
  if (action === "draw") return values.replaces ?? id;
  return action === "erase" ? values.mark : undefined;
}

/** A command that is put off is overtaken by those sent with it, which is harmless only between different marks. */
function mayOverlap(a: Parcel, b: Parcel): boolean {
  return markOf(a) !== undefined && markOf(b) !== undefined && markOf(a) !== markOf(b);
}

/** Carries the outbox to the server in order. Sending twice is safe, as the server counts an id once. */
export class Courier {
  private line: Line | null = null;
  private readonly inFlight = new Map<string, Parcel>();
  private posting: AbortController | null = null;
  private resting = 0;

  constructor(
    private readonly table: string,
    private readonly outbox: Outbox,
  ) {}

  /** Sends everything again: what was on its way may have been lost with the old connection. */
  restart(line: Line | null): void {
    this.line = line;
    this.inFlight.clear();
    this.posting?.abort();
    this.posting = null;
    clearTimeout(this.resting);
    this.resting = 0;
    this.deliver();
  }

  deliver(): void {
    const { line } = this;
    if (!line || this.posting || this.resting) return;
    for (const parcel of this.outbox.unanswered) {
      if (this.inFlight.has(parcel.id)) continue;
      if (!line.hasSocket || parcel.token !== line.token) {
        if (!this.inFlight.size) this.post(parcel);
        return;
      }
      if (this.inFlight.size >= IN_FLIGHT) return;
      if (![...this.inFlight.values()].every((other) => mayOverlap(parcel, other))) return;
      this.inFlight.set(parcel.id, parcel);
      line.send({ type: "command", ...commandOf(parcel) });
    }
  }

  answered(
    id: string,
    outcome: Outcome,
    passing = !outcome.ok && PASSING_CODES.includes(outcome.code),
  ): void {
    this.inFlight.delete(id);
    if (passing) this.rest();
    else this.outbox.answer(id, outcome);
    this.deliver();
  }

  private rest(): void {
    this.resting ||= setTimeout(() => {
      this.resting = 0;
      this.deliver();
    }, RETRY_AFTER);
  }

  private async post(parcel: Parcel): Promise<void> {
    this.posting = new AbortController();
    const { signal } = this.posting;
    const call = { token: parcel.token, body: commandOf(parcel), signal, patience: POST_PATIENCE };
    const [outcome, passing] = await request<{ seq: number }>(`api/tables/${this.table}/commands`, call).then(
      ({ seq }): [Outcome, boolean] => [{ ok: true, seq }, false],
      ({ code, message, passing }: Refused): [Outcome, boolean] => [{ ok: false, code, message }, passing],
    );
    if (signal.aborted) return;
    this.posting = null;
    this.answered(parcel.id, outcome, passing);
  }
}
