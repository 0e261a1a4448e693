import type { Session } from "../sync/session";
import type { GameScreens } from "./screens";

export interface TableProps {
  session: Session;
  /** Null until the game starts. */
  screens: GameScreens | null;
}
