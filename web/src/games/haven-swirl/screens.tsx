import { phrase } from "../../language/translate";
import { panel } from "../../table/panels";
import type { GameScreens, ScreenProps } from "../../table/screens";
import { phone } from "../../ui/media";
import { Board, Still } from "./board/Board";
import { ArrivalForm } from "./forms/Arrival";
import { CharacterForm } from "./forms/Character";
import { EndYearForm } from "./forms/EndYear";
import { gist } from "./gist";
import { ACTIONS, Move, ToldForMove } from "./moves/Move";
import { Rail } from "./rail/Rail";
import { setTerms } from "./terms";
import type { View } from "./view.gen";

const forms = { edit_character: CharacterForm, order_arrivals: ArrivalForm, end_year: EndYearForm };

/** A laptop's now-line has no room for prose, and a taller one would move the map. */
function RailAndMove({ session }: ScreenProps<View>) {
  return (
    <>
      <Rail session={session} />
      {!phone.value && panel.value?.name !== "rail" && <Move session={session} />}
    </>
  );
}

const screens: GameScreens<View> = {
  Board,
  Rail: RailAndMove,
  railTitle: phrase("Year"),
  sequel: {
    label: phrase("A further year of Haven Swirl"),
    note: phrase(
      "Our house rule. It keeps the map, the land, the characters and the notebook, and starts at the resource throw.",
    ),
  },
  MainAction: ({ session }) => phone.value && <Move session={session} />,
  Dock: ToldForMove,
  Still,
  forms,
  gist,
  setTerms,
  offers: [...ACTIONS, ...Object.keys(forms), "create_character", "set_options"],
};

export default screens;
