import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameCardArt } from "../table/screens";
import logo from "../ui/site/logo.svg";

export const GameArt = createContext<(game: string) => GameCardArt | undefined>(() => undefined);

function Hearth() {
  return (
    <div class="plain-art">
      <img src={logo} alt="" />
    </div>
  );
}

export function useArt(game: string): GameCardArt {
  return useContext(GameArt)(game) ?? { Art: Hearth, length: "", playedWith: "" };
}
