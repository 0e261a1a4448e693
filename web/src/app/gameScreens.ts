import type { GameScreens } from "../table/screens";

const folders = import.meta.glob<GameScreens>("../games/*/screens.tsx", { import: "default" });

export async function loadScreens(game: string): Promise<GameScreens> {
  const own = folders[`../games/${game}/screens.tsx`];
  return own ? own() : (await import("../table/generic/screens")).default;
}
