import type { GameCardArt } from "../table/screens";

const cards = import.meta.glob<GameCardArt>("../games/*/card.tsx", { import: "default", eager: true });

export const artOf = (game: string) => cards[`../games/${game}/card.tsx`];
