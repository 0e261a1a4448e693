import { signal } from "@preact/signals";
import { phrase, t } from "../../language/translate";
import type { Snapshot } from "../../protocol/types.gen";
import { Refused, request, url } from "../http";
import type { Messages, Session } from "../session";
import * as tokens from "./seatTokens";

const UNSAVED = phrase("This browser cannot store your seat. Keep this private link to come back to it:");

/** The seats that this device holds at one table, and which of them the page shows. */
export class DeviceSeats {
  /** The token that the snapshot on show was made for. */
  readonly token = signal<string | null>(null);
  readonly held = signal<tokens.HeldSeat[]>([]);
  /** The token that this page has asked to give up. */
  leaving: string | null = null;

  /** With `watchOnly` the page shows what a spectator sees, and sends commands as any seat that is held. */
  constructor(
    private readonly table: string,
    private readonly watchOnly: boolean,
    private readonly messages: Messages,
    private readonly changed: () => void,
  ) {}

  /** The token to follow the table with. */
  readonly wanted = () => (this.watchOnly ? null : tokens.stayInSeat(this.table));
  /** The token to send commands with. */
  readonly acting = () =>
    this.watchOnly ? (tokens.heldSeats(this.table)[0]?.token ?? null) : this.token.value;
  readonly sitAs = (token: string) => this.change(() => tokens.takeSeat(this.table, token));
  readonly hold = (token: string, seat?: string) =>
    this.change(() => tokens.holdSeat(this.table, token, seat));
  readonly release = (token: string) => this.change(() => tokens.releaseSeat(this.table, token));

  /** The page now shows the snapshot of another token or seat. */
  switched(token: string | null, you: string | null): void {
    if (token && you && token === this.wanted()) tokens.holdSeat(this.table, token, you);
    this.token.value = token;
    if (this.watchOnly) return;
    this.held.value = tokens.heldSeats(this.table);
    if (token && tokens.seatsAreUnsaved(this.table))
      this.messages.toast(`${t(UNSAVED)}\n${url(`t/${this.table}#seat=${token}`)}`, { stays: true });
  }

  /** Learns which seat each of this device's other tokens has been admitted to, if any. */
  async identify(): Promise<void> {
    for (const { token, seat } of this.held.peek()) {
      if (seat || token === this.wanted()) continue;
      const path = `api/tables/${this.table}`;
      const reply = await request<Snapshot>(path, { token }).catch((error: Refused) => error);
      if (reply instanceof Refused) {
        if (!reply.transient) this.release(token);
      } else if (reply.you) this.hold(token, reply.you);
    }
  }

  /** Drops a token that the server no longer knows. Only the last snapshot can say what it was for. */
  revoked(token: string, session: Session | null): void {
    tokens.releaseSeat(this.table, token);
    const shown = token === this.token.peek() ? session : null;
    this.messages.toast(lossOf(shown, token === this.leaving));
  }

  private change(write: () => void): void {
    write();
    this.held.value = tokens.heldSeats(this.table);
    this.changed();
  }
}

function lossOf(session: Session | null, asked: boolean): string {
  const name = session?.seat(session.you.peek())?.name;
  if (asked)
    return name
      ? t("You have left the table. You can stay and watch.")
      : t("You are no longer asking for a seat.");
  if (name) return t("This device no longer holds {name}’s seat.", { name });
  if (session?.pending.peek()) return t("You were not let in. You can watch, or ask again.");
  return t("That seat link no longer works. You can watch, or ask for a seat.");
}
