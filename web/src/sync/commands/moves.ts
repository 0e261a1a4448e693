import { untracked } from "@preact/signals";
import type { DeviceSeats } from "../deviceSeats";
import type { JournalFeed } from "../journal";
import type { Messages, Outcome, Values } from "../session";
import { CommandQueue, type QueuedCommand } from "./commandQueue";
import { CommandSender } from "./commandSender";
import { clearDrafts, draftsIn } from "./drafts";
import { holdRefusal, showHeldRefusals } from "./heldRefusals";
import { keepSentDrafts } from "./sentDrafts";

/** What the player does, from the press of a button to its outcome: queueing, drafts and refusals. */
export class Moves {
  readonly queue: CommandQueue;
  readonly sender: CommandSender;

  constructor(
    private readonly table: string,
    private readonly seats: DeviceSeats,
    private readonly you: () => string | null,
    private readonly journal: JournalFeed,
    private readonly messages: Messages,
  ) {
    this.queue = new CommandQueue(table, {
      settled: (...args) => this.settled(...args),
      adopted: () => this.sender.deliver(),
    });
    this.sender = new CommandSender(table, this.queue);
  }

  /** Without `prompt`, the action is the table's own. */
  async attempt(action: string, values: Values = {}, prompt?: string, once = false): Promise<Outcome> {
    const token = untracked(this.seats.acting);
    if (!token) return { ok: false, code: "no_seat", message: "You are watching. Take a seat to join in." };
    const seat = this.you();
    if (action === "leave" && !prompt) this.seats.leaving = token;
    const drafts = draftsIn(this.table, seat, action, values);
    const outcome = this.queue.add({ action, values, prompt, token, seat, drafts }, once);
    this.sender.deliver();
    return outcome;
  }

  async send(...command: Parameters<Moves["attempt"]>): Promise<Outcome> {
    const seat = this.you();
    const outcome = await this.attempt(...command);
    if (!outcome.ok && seat === this.you()) this.messages.toast(outcome.message);
    return outcome;
  }

  private settled(command: QueuedCommand, outcome: Outcome, orphan: boolean): void {
    if (outcome.ok) {
      const { drafts = {} } = command;
      clearDrafts(drafts);
      keepSentDrafts(this.table, { seq: outcome.seq, drafts }, this.journal.entries.peek());
    } else if (orphan || command.seat !== this.you()) {
      holdRefusal(this.table, command, outcome.message);
      showHeldRefusals(this.table, this.you(), this.messages);
    }
  }
}
