import { GameArt } from "../home/art";
import { Home } from "../home/Home";
import { artOf } from "./gameArt";

export function HomePage() {
  return (
    <GameArt.Provider value={artOf}>
      <Home />
    </GameArt.Provider>
  );
}
