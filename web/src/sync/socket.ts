import type { Frame } from "../protocol/frames";
import { url } from "./http";

// Together with the tick, these notice a dead line within 8.5 s.
const QUIET_BEFORE_PING = 3000;
const PONG_PATIENCE = 4500;
const TICK = 500;

export interface SocketEvents {
  /** Asked when the socket opens, so that `after` is as late as it can be. */
  hello(): object;
  frame(frame: Frame): void;
  /** Called once, unless `close` came first. `silent` means that it was given up for dead. */
  lost(silent: boolean): void;
}

/** One WebSocket, with a heartbeat: a line that swallows traffic never reports a close. */
export class TableSocket {
  private readonly socket: WebSocket;
  private readonly heartbeat = setInterval(() => this.beat(), TICK);
  private heard = Date.now();
  private asked: number | null = Date.now();

  constructor(
    table: string,
    private readonly events: SocketEvents,
  ) {
    this.socket = new WebSocket(url(`api/tables/${table}/socket`).replace(/^http/, "ws"));
    this.socket.onopen = () => {
      this.asked = Date.now();
      this.send({ type: "hello", ...events.hello() });
    };
    this.socket.onmessage = (message) => {
      this.heard = Date.now();
      this.asked = null;
      events.frame(JSON.parse(message.data));
    };
    this.socket.onclose = () => this.lose(false);
  }

  send(frame: object): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** Asks for a sign of life, unless one is already awaited. */
  ping(): void {
    if (this.asked !== null) return;
    this.asked = Date.now();
    this.send({ type: "ping" });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  // A hidden tab's timers run late, so only an unanswered ping counts as silence, never time alone.
  private beat(): void {
    if (this.asked !== null && Date.now() - this.asked > PONG_PATIENCE) this.lose(true);
    else if (Date.now() - this.heard > QUIET_BEFORE_PING) this.ping();
  }

  private lose(silent: boolean): void {
    this.close();
    this.events.lost(silent);
  }
}
