import { EntryPieces } from "../../table/generic/Pieces";
import type { GameScreens } from "../../table/screens";
import { phone } from "../../ui/media";
import { Board, Still } from "./Board";
import { Move } from "./Move";
import type { View } from "./view.gen";

export default {
  Board,
  Still,
  EntryExtra: EntryPieces,
  MainAction: ({ session }) => phone.value && <Move session={session} />,
  offers: ["next", "draw_card", "answer_card", "hand_on", "set_aside", "pass_turn", "move_on"],
  gist: ({ kind, story, pieces }) => (pieces?.length || (kind === "answer" && story) ? "" : undefined),
} satisfies GameScreens<View>;
