/** A browser's storage, sockets and `fetch` for unit tests, on a fake clock. Import it before the code under test. */

import { afterEach, beforeEach, vi } from "vitest";
import type { ClientFrame, ServerFrame } from "../src/protocol/types.gen";

/** As in a browser, the items are its own enumerable properties. */
class FakeStorage {
  static full = false;
  getItem(key: string): string | null {
    return (Reflect.get(this, key) as string | undefined) ?? null;
  }
  setItem(key: string, value: string): void {
    if (FakeStorage.full) throw new DOMException("Full", "QuotaExceededError");
    Reflect.set(this, key, value);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

export const sockets: FakeSocket[] = [];

export class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent: ClientFrame[] = [];
  onopen?: () => void;
  onmessage?: (message: { data: string }) => void;
  onclose?: () => void;
  constructor(readonly url: string) {
    sockets.push(this);
  }
  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }
  close(): void {
    this.readyState = 3;
  }
  open(): this {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    return this;
  }
  receive(frame: ServerFrame): this {
    this.onmessage?.({ data: JSON.stringify(frame) });
    return this;
  }
}

interface FakeRequest {
  path: string;
  token?: string;
  body?: { id: string; action: string };
  signal: AbortSignal;
  reply(body: unknown, status?: number): Promise<unknown>;
  respond(response: Response): void;
}

export const requests: FakeRequest[] = [];
export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

export function last<T>(items: T[]): T {
  if (!items.length) throw new Error("There is none.");
  return items.at(-1) as T;
}

function fakeFetch(
  url: string,
  init: { headers: Record<string, string>; body?: string; signal: AbortSignal },
) {
  return new Promise((respond, reject) => {
    init.signal.addEventListener("abort", reject);
    requests.push({
      path: url.replace("http://localhost/api/tables/", ""),
      token: init.headers.Authorization?.replace("Bearer ", ""),
      body: JSON.parse(init.body ?? "null"),
      signal: init.signal,
      respond,
      reply(body, status = 200) {
        respond({ ok: status === 200, status, json: async () => body });
        return pass();
      },
    });
  });
}

const storageListeners: Array<(event: { key: string }) => void> = [];
vi.stubGlobal("addEventListener", (_: string, listener: () => void) => storageListeners.push(listener));

export function writeInAnotherTab(key: string, value: unknown): void {
  if (value === null) localStorage.removeItem(`hearthside:${key}`);
  else localStorage.setItem(`hearthside:${key}`, JSON.stringify(value));
  for (const listener of storageListeners) listener({ key: `hearthside:${key}` });
}

export function fillStorage(): void {
  FakeStorage.full = true;
}

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", new FakeStorage());
  vi.stubGlobal("sessionStorage", new FakeStorage());
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", fakeFetch);
  // This makes the backoff's jitter a factor of one.
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  });
});

afterEach(() => {
  vi.clearAllTimers();
  FakeStorage.full = false;
  sockets.length = requests.length = storageListeners.length = 0;
});
