import type { GameCardArt } from "../table/screens";
import logo from "../ui/logo.svg";

const cards = import.meta.glob<GameCardArt>("../games/*/card.tsx", { import: "default", eager: true });

function Hearth() {
  return (
    <div class="plain-art">
      <img src={logo} alt="" />
    </div>
  );
}

export function artOf(game: string): GameCardArt {
  return cards[`../games/${game}/card.tsx`] ?? { Art: Hearth, length: "", playedWith: "" };
}
