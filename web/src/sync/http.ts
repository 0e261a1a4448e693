import { catalogue, t } from "../language/translate";
import type { Problem } from "../protocol/types.gen";

const TIMEOUT = 30_000;
/** A connection can also die halfway through a reply, so the whole of it has this many timeouts. */
const WHOLE_REPLY = 5;

/** The address that paths are under. The page sets it on starting. */
export const server = { base: "http://localhost/" };

/** The server's own refusal or, with status 0, the lack of any answer from it. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** The same request may yet succeed. */
  get transient(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

export interface Call {
  method?: string;
  token?: string | null;
  /** Sent as JSON, or as it is if it is a file. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** "no-cache" lets the browser keep a reply that has an ETag. */
  cache?: "no-store" | "no-cache";
  /** Milliseconds to wait for the reply to begin. */
  timeout?: number;
}

/** A path under the server's prefix, such as `api/games`, as a whole URL. */
export function url(path: string): string {
  return new URL(path, server.base).href;
}

function unanswered(): Refused {
  return new Refused(0, "offline", t("The server did not answer. Check your connection and try again."));
}

/** Resolves to a successful response, or throws `Refused`. */
export async function respond(path: string, call: Call = {}): Promise<Response> {
  const { body, token, signal, timeout = TIMEOUT } = call;
  const abort = new AbortController();
  const stop = () => abort.abort();
  const notBegun = AbortSignal.timeout(timeout);
  // Safari has `AbortSignal.any` only from 17.4.
  for (const each of [signal, notBegun, AbortSignal.timeout(WHOLE_REPLY * timeout)])
    each?.addEventListener("abort", stop);
  try {
    const response = await fetch(url(path), {
      method: call.method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        "Accept-Language": catalogue.peek().code,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...call.headers,
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      // Chromium would otherwise queue a request behind a hanging one for the same URL.
      cache: call.cache ?? "no-store",
      signal: abort.signal,
    });
    if (response.ok) return response;
    // A proxy's error page does not come from the server, so it counts as no answer.
    const problem: Partial<Problem> = await response.json().catch(() => ({}));
    if (problem.code && problem.message) throw new Refused(response.status, problem.code, problem.message);
    if (response.status === 413) throw new Refused(413, "too_large", t("That is too large for this server."));
    throw unanswered();
  } catch (error) {
    throw error instanceof Refused ? error : unanswered();
  } finally {
    notBegun.removeEventListener("abort", stop);
  }
}

/** Resolves to the JSON reply, or throws `Refused`. */
export async function request<Reply>(path: string, call: Call = {}): Promise<Reply> {
  const response = await respond(path, call);
  return response.json().catch(() => Promise.reject(unanswered()));
}

export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  throw error;
}
