/** What the server says of itself and its games. */

import { type Signal, signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { catalogue } from "../language/translate";
import type { GameCard, GameGuide, GameList, ServerInfo } from "../protocol/types.gen";
import { hostHeader } from "../sync/hostKey";
import { Refused, request, url } from "../sync/http";

const RETRY_AFTER = 2000;
const SERVER = "api/server";
const replies = new Map<string, Promise<unknown>>();

async function requestUntilAnswered(path: string): Promise<unknown> {
  for (;;) {
    try {
      return await request(path, { headers: path === SERVER ? hostHeader() : {} });
    } catch (error) {
      if (error instanceof Refused && !error.transient) return null;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

/** Asked once for each page load. Null if there is no such thing. */
function cached<Reply>(path: string): Promise<Reply | null> {
  if (!replies.has(path)) replies.set(path, requestUntilAnswered(path));
  return replies.get(path) as Promise<Reply | null>;
}

/** Undefined while it is on its way. */
function useCached<Reply>(path: string): Reply | null | undefined {
  const reply: Signal<Reply | null | undefined> = useSignal();
  useEffect(() => {
    let current = true;
    cached<Reply>(path).then((value) => {
      if (current) reply.value = value;
    });
    return () => {
      current = false;
    };
  }, [path, reply]);
  return reply.value;
}

const serverInfo = signal<ServerInfo | null | undefined>();

async function loadServer(): Promise<void> {
  serverInfo.value = await cached<ServerInfo>(SERVER);
}

/** A tunnel's address can come, go and change while a page is open. */
export function refreshServer(): Promise<void> {
  replies.delete(SERVER);
  return loadServer();
}

export function useServer(): ServerInfo | null | undefined {
  useEffect(() => void loadServer(), []);
  return serverInfo.value;
}

/** The language is part of the address, by which replies are kept here and for use offline. */
const spoken = (path: string) => `${path}?language=${catalogue.value.code}`;

export const useGames = () => useCached<GameList>(spoken("api/games"))?.games;
export const fetchGuide = (game: string) => cached<GameGuide>(spoken(`api/games/${game}`));
export const useGuide = (game: string) => useCached<GameGuide>(spoken(`api/games/${game}`));

export function useGame(game: string): GameCard | undefined {
  return useGames()?.find((each) => each.id === game);
}

export type Reach = ServerInfo["reach"] | "unknown";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The link for friends, which need not be the address that this page was opened at. */
export function useInvitation(table: string): { link: string; reach: Reach } | undefined {
  const server = useServer();
  // Only the host's page outlives a tunnel. Everyone else's came through it.
  useEffect(() => {
    if (!(server?.shared && server.host)) return;
    const timer = setTimeout(refreshServer, RETRY_AFTER);
    return () => clearTimeout(timer);
  }, [server]);
  if (server === undefined) return undefined;
  if (server?.address && server.reach !== "machine") {
    return { link: `${server.address.replace(/\/$/, "")}/t/${table}`, reach: server.reach };
  }
  // A server that believes it is private may be behind a proxy or tunnel that it was not told of.
  return { link: url(`t/${table}`), reach: LOOPBACK.test(location.hostname) ? "machine" : "unknown" };
}
