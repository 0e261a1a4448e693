import { GameArt } from "../home/art";
import { Host } from "../host/Host";
import { artOf } from "./gameArt";

export function HostPage() {
  return (
    <GameArt.Provider value={artOf}>
      <Host />
    </GameArt.Provider>
  );
}
