import type { Problem } from "../protocol/types.gen";

const PATIENCE = 30_000;
/** How many times longer a whole reply may take than its beginning. */
const BODY_PATIENCE = 4;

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
  get passing(): boolean {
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
  /** Milliseconds to wait for the reply to begin. */
  patience?: number;
}

/** A path under the server's prefix, such as `api/games`, as a whole URL. */
export function url(path: string): string {
  return new URL(path, document.baseURI).href;
}

function unanswered(): Refused {
  return new Refused(0, "offline", "The server did not answer. Check your connection and try again.");
}

/** Resolves to a successful response, or throws `Refused`. */
export async function respond(path: string, call: Call = {}): Promise<Response> {
  const { body, token, signal } = call;
  const abort = new AbortController();
  const stop = () => abort.abort();
  const timer = setTimeout(stop, call.patience ?? PATIENCE);
  signal?.addEventListener("abort", stop, { once: true });
  try {
    const response = await fetch(url(path), {
      method: call.method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...call.headers,
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      // Chromium would otherwise queue a request behind a hanging one for the same URL.
      cache: "no-store",
      signal: abort.signal,
    });
    if (response.ok) return response;
    // A proxy's error page is not the server's word, so it counts as no answer.
    const problem: Partial<Problem> = await response.json().catch(() => ({}));
    if (problem.code && problem.message) throw new Refused(response.status, problem.code, problem.message);
    if (response.status === 413) throw new Refused(413, "too_large", "That is too large for this server.");
    throw unanswered();
  } catch (error) {
    throw error instanceof Refused ? error : unanswered();
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves to the JSON reply, or throws `Refused`. */
export async function request<Reply>(path: string, call: Call = {}): Promise<Reply> {
  const response = await respond(path, call);
  // A line can also go dead halfway through a reply.
  let timer = 0;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, BODY_PATIENCE * (call.patience ?? PATIENCE));
  });
  try {
    return await Promise.race([response.json(), late]);
  } catch {
    throw unanswered();
  } finally {
    clearTimeout(timer);
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof Refused) return error.message;
  throw error;
}
