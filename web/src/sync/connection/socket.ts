import type { ClientFrame, Hello, ServerFrame } from "../../protocol/types.gen";
import { url } from "../http";

// Together with the tick, these notice a dead connection within 8.5 s.
const QUIET_BEFORE_PING = 3000;
const PONG_TIMEOUT = 4500;
const TICK = 500;

export interface SocketEvents {
  /** Asked when the socket opens, so that `after` is as late as it can be. */
  hello(): Omit<Hello, "type">;
  frame(frame: ServerFrame): void;
  /** Called once, unless `close` came first. `silent` means that it was given up for dead. */
  lost(silent: boolean): void;
}

/** One WebSocket, with a heartbeat: a connection that swallows traffic never reports a close. */
export class TableSocket {
  private readonly socket: WebSocket;
  private readonly heartbeat = setInterval(() => this.beat(), TICK);
  private receivedAt = Date.now();
  private pingedAt: number | null = Date.now();

  constructor(
    table: string,
    private readonly events: SocketEvents,
  ) {
    this.socket = new WebSocket(url(`api/tables/${table}/socket`).replace(/^http/, "ws"));
    this.socket.onopen = () => {
      this.pingedAt = Date.now();
      this.send({ type: "hello", ...events.hello() });
    };
    this.socket.onmessage = (message) => {
      this.receivedAt = Date.now();
      this.pingedAt = null;
      events.frame(JSON.parse(message.data));
    };
    this.socket.onclose = () => this.lose(false);
  }

  send(frame: ClientFrame): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** Asks for a sign of life, unless one is already awaited. */
  ping(): void {
    if (this.pingedAt !== null) return;
    this.pingedAt = Date.now();
    this.send({ type: "ping" });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  // A hidden tab's timers run late, so only an unanswered ping counts as silence, never time alone.
  private beat(): void {
    if (this.pingedAt !== null && Date.now() - this.pingedAt > PONG_TIMEOUT) this.lose(true);
    else if (Date.now() - this.receivedAt > QUIET_BEFORE_PING) this.ping();
  }

  private lose(silent: boolean): void {
    this.close();
    this.events.lost(silent);
  }
}
