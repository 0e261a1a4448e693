/** What the server says of itself and its games. */

import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameCard, GameGuide } from "../protocol/types.gen";
import { Refused, request } from "./http";

export interface ServerCard {
  address: string | null;
  reach: "machine" | "network" | "anyone";
  passphrase: boolean;
  /** Finished games to look through, under `hearthside demo`. */
  samples?: Array<{ table: string; game: string; title: string }>;
}

const RETRY_AFTER = 2000;
const replies = new Map<string, Promise<unknown>>();

async function insist(path: string): Promise<unknown> {
  for (;;) {
    try {
      return await request(path);
    } catch (error) {
      if (error instanceof Refused && !error.passing) return null;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

/** Undefined while it is on its way, and null if there is no such thing. Asked once for each page load. */
function useLasting<Reply>(path: string): Reply | null | undefined {
  const reply: Signal<Reply | null | undefined> = useSignal();
  useEffect(() => {
    if (!replies.has(path)) replies.set(path, insist(path));
    replies.get(path)?.then((value) => {
      reply.value = value as Reply | null;
    });
  }, [path, reply]);
  return reply.value;
}

export const useServer = () => useLasting<ServerCard>("api/server");
export const useGames = () => useLasting<{ games: GameCard[] }>("api/games")?.games;
export const useGuide = (game: string) => useLasting<GameGuide>(`api/games/${game}`);

export function useGame(game: string): GameCard | undefined {
  return useGames()?.find((each) => each.id === game);
}
