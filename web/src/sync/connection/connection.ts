import type { ClientFrame, ServerFrame, Update } from "../../protocol/types.gen";
import { Refused, request } from "../http";
import { TableSocket } from "./socket";

// A poll that is this late shows a dead connection within 10 s.
const POLL_WAIT_SECONDS = 4;
const POLL_TIMEOUT = 8500;
const SOCKET_HEAD_START = 1000;
const CROWDED_POLL_EVERY = 3000;

export interface ConnectionEvents {
  /** The seq up to which the streams are known. */
  cursor(): number;
  /** The tokens of the other seats at this device. */
  also(): string[];
  frame(frame: ServerFrame): void;
  /** The connection is up or down, or has changed between a socket and HTTP. */
  changed(online: boolean): void;
  /** The table has no room for this page to wait for changes, so it asks now and then. Called once. */
  crowded(): void;
  /** The server knows less than this page, as after a backup is restored. The connection has stopped. */
  rewound(): void;
  /** The server will not serve this token or table. The connection has stopped. */
  refused(refusal: Refused): void;
}

function backoff(failures: number, longest: number): number {
  return Math.min(longest, 250 * 2 ** failures) * (0.75 + Math.random() / 2);
}

/** Follows a table for one token: by a socket, and by long polls whenever that is not up. */
export class Connection {
  private socket: TableSocket | null = null;
  private socketReady = false;
  private helloCursor = 0;
  private polling: AbortController | null = null;
  private socketTimer = 0;
  private pollTimer = 0;
  private socketFailures = 0;
  private pollFailures = 0;
  private crowded = false;
  private stopped = false;

  constructor(
    private readonly table: string,
    readonly token: string | null,
    private readonly events: ConnectionEvents,
  ) {
    this.connect();
    this.pollIn(SOCKET_HEAD_START, 0);
  }

  get hasSocket(): boolean {
    return this.socketReady;
  }

  send(frame: ClientFrame): void {
    if (this.socketReady) this.socket?.send(frame);
  }

  stop(): void {
    this.stopped = true;
    this.stopPolling();
    clearTimeout(this.socketTimer);
    this.socket?.close();
    this.socketReady = false;
  }

  /** After sleep a socket can look open and be dead, so this catches up over HTTP without waiting to find out. */
  wake(): void {
    if (this.stopped) return;
    if (this.socket) this.socket.ping();
    else this.connect();
    this.pollIn(this.socketReady ? SOCKET_HEAD_START : 0, 0);
  }

  private connect(): void {
    clearTimeout(this.socketTimer);
    this.socket = new TableSocket(this.table, {
      hello: () => {
        this.helloCursor = this.events.cursor();
        return { token: this.token ?? undefined, after: this.helloCursor, also: this.events.also() };
      },
      frame: (frame) => this.receive(frame),
      lost: (silent) => this.lose(silent),
    });
  }

  private receive(frame: ServerFrame): void {
    // The poll that follows the close gets the same refusal, with its status.
    if (frame.type === "refusal" && frame.id === null) return;
    const first = !this.socketReady && frame.type === "update";
    if (first && this.isRewound(frame, this.helloCursor)) return;
    if (first || this.socketReady) this.stopPolling();
    this.events.frame(frame);
    // A poll may fail beside a socket that then turns out to be alive.
    if (!first && !(this.socketReady && this.pollFailures)) return;
    this.socketReady = true;
    this.socketFailures = this.pollFailures = 0;
    this.events.changed(true);
  }

  private isRewound(update: Update, after: number): boolean {
    if (update.seq >= after) return false;
    this.stop();
    this.events.rewound();
    return true;
  }

  private lose(silent: boolean): void {
    const wasUp = this.socketReady;
    this.socket = null;
    this.socketReady = false;
    if (wasUp) this.events.changed(!silent);
    if (wasUp || !(this.polling || this.pollFailures)) this.pollIn(0, 0);
    this.socketTimer = setTimeout(() => this.connect(), backoff(this.socketFailures++, 60_000));
  }

  private stopPolling(): void {
    clearTimeout(this.pollTimer);
    this.polling?.abort();
    this.polling = null;
  }

  private pollIn(delay: number, wait: number): void {
    this.stopPolling();
    this.pollTimer = setTimeout(() => this.poll(wait), delay);
  }

  private async poll(wait: number): Promise<void> {
    this.polling = new AbortController();
    const { signal } = this.polling;
    const after = this.events.cursor();
    const path = `api/tables/${this.table}/updates?after=${after}&wait=${wait}`;
    const call = { token: this.token, signal, timeout: POLL_TIMEOUT };
    const reply = await request<Update>(path, call).catch((refusal: Refused) => refusal);
    if (signal.aborted) return;
    if (!(reply instanceof Refused)) {
      if (!this.isRewound(reply, after)) this.caughtUp(reply);
    } else if (reply.code === "too_crowded") {
      if (!this.crowded) this.events.crowded();
      this.crowded = true;
      this.pollIn(CROWDED_POLL_EVERY, 0);
    } else if (reply.transient) {
      this.events.changed(false);
      this.pollIn(backoff(this.pollFailures++, 3000), 0);
    } else {
      this.stop();
      this.events.refused(reply);
    }
  }

  private caughtUp(update: Update): void {
    if (this.socketReady) {
      // The socket's updates are relative to what it last sent, so it cannot go on from this one.
      this.socket?.close();
      this.socket = null;
      this.socketReady = false;
    }
    this.events.frame({ ...update, type: "update" });
    this.events.changed(true);
    if (this.pollFailures) this.socketFailures = 0;
    if (!this.socket && !this.socketFailures) this.connect();
    this.pollFailures = 0;
    this.pollIn(0, POLL_WAIT_SECONDS);
  }
}
