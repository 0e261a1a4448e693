import { untracked } from "@preact/signals";
import { t } from "../../language/translate";
import type { Prompt } from "../../protocol/types.gen";
import type { JournalFeed } from "../journal";
import type { DeviceSeats } from "../seats/deviceSeats";
import type { KeptWords, Messages, Outcome, Values } from "../session";
import { CommandQueue, type QueuedCommand } from "./commandQueue";
import { CommandSender } from "./commandSender";
import { stepOf } from "./draftKeys";
import { clearDrafts, draftsIn } from "./drafts";
import { heldRefusals, holdRefusal, strandedProse, wordsOf } from "./keptWords";
import { keepSentDrafts } from "./sentDrafts";

/** Who is at the page, and what they may do. */
export interface Position {
  you(): string | null;
  prompts(): readonly Prompt[];
}

/** What the player does, from the press of a button to its outcome: queueing, drafts and refusals. */
export class Moves {
  readonly queue: CommandQueue;
  readonly sender: CommandSender;

  constructor(
    private readonly table: string,
    private readonly seats: DeviceSeats,
    private readonly now: Position,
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
    if (!token)
      return { ok: false, code: "no_seat", message: t("You are watching. Take a seat to join in.") };
    if (action === "leave" && !prompt) this.seats.leaving = token;
    const command = { action, values, prompt, token, seat: this.now.you() };
    const fields = this.now.prompts().find(({ id }) => id === prompt)?.fields;
    const typed = fields?.filter(({ kind, name }) => kind === "text" && values[name]);
    const words = typed?.map(({ name }) => String(values[name]));
    const outcome = this.queue.add({ ...command, words, drafts: draftsIn(this.table, command) }, once);
    this.sender.deliver();
    return outcome;
  }

  async send(...command: Parameters<Moves["attempt"]>): Promise<Outcome> {
    const seat = this.now.you();
    const outcome = await this.attempt(...command);
    if (!outcome.ok && seat === this.now.you()) this.messages.toast(outcome.message);
    return outcome;
  }

  /** `open` is null while play is held up, since a step that is closed then has not passed. */
  keptWords(you: string | null, open: readonly Prompt[] | null): KeptWords[] {
    const refused = heldRefusals(this.table, you);
    if (!open) return refused;
    const unsent = this.queue.commands.value.flatMap(({ prompt }) => prompt ?? []);
    const steps = [...open.map(({ id }) => id), ...unsent].map(stepOf);
    return [...refused, ...strandedProse(this.table, you, steps)];
  }

  private settled(command: QueuedCommand, outcome: Outcome, orphan: boolean): void {
    // A step may have taken over the drafts that a command of release 1.0.0 names.
    const drafts = {
      ...command.drafts,
      ...(!command.words && command.prompt && draftsIn(this.table, command)),
    };
    if (outcome.ok) {
      clearDrafts(drafts);
      keepSentDrafts(this.table, { seq: outcome.seq, drafts }, this.journal.entries.peek());
      return;
    }
    const theirs = command.seat === this.now.you();
    const step = command.prompt && stepOf(command.prompt);
    const open = this.now.prompts().some(({ id }) => stepOf(id) === step);
    const passed = theirs && outcome.code === "stale_prompt" && !open && wordsOf(command) !== "";
    if (!passed && !orphan && theirs) return;
    holdRefusal(this.table, command, outcome.message);
    // The refusal now holds the words, which would otherwise be listed twice.
    if (step && !open) clearDrafts(drafts);
  }
}
