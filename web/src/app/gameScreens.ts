import { catalogue } from "../language/translate";
import type { GameScreens } from "../table/screens";
import { fetchGuide } from "../ui/serverInfo";

const folders = import.meta.glob<GameScreens>("../games/*/screens.tsx", { import: "default" });

export async function loadScreens(game: string): Promise<GameScreens> {
  const own = folders[`../games/${game}/screens.tsx`];
  if (!own) return (await import("../table/generic/screens")).default;
  // Asked for now, so that it arrives while the screens load.
  fetchGuide(game);
  const screens = await own();
  await new Promise<void>((given) =>
    catalogue.subscribe(async (spoken) => {
      const guide = await fetchGuide(game);
      if (spoken !== catalogue.peek()) return;
      screens.setTerms?.(guide?.terms);
      given();
    }),
  );
  return screens;
}
