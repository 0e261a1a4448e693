import { GameArt } from "../home/art";
import { Home } from "../home/Home";
import type { GameCardArt } from "../table/screens";

const cards = import.meta.glob<GameCardArt>("../games/*/card.tsx", { import: "default", eager: true });
const artOf = (game: string) => cards[`../games/${game}/card.tsx`];

export function HomePage() {
  return (
    <GameArt.Provider value={artOf}>
      <Home />
    </GameArt.Provider>
  );
}
