import type { GameScreens } from "../../table/screens";
import { Board, Dock, Still } from "./board/Board";
import { EndYearForm, ExploreForm, PracticeForm, SceneForm } from "./forms/Activities";
import { ArrivalForm, CaptionForm, CharacterForm, EncounterForm } from "./forms/SettingUp";
import { ConcludeForm, EffectForm, EpilogueForm, FrameForm, MemoryForm } from "./forms/Telling";
import { gist } from "./gist";
import { MainAction } from "./MainAction";
import { Rail } from "./rail/Rail";
import { setTerms } from "./terms";
import type { View } from "./view.gen";

const forms = {
  create_character: CharacterForm,
  edit_character: CharacterForm,
  order_arrivals: ArrivalForm,
  choose_encounter: EncounterForm,
  add_to_map: CaptionForm,
  begin_scene: SceneForm,
  explore: ExploreForm,
  frame: FrameForm,
  conclude: ConcludeForm,
  practice: PracticeForm,
  tell_effect: EffectForm,
  end_year: EndYearForm,
  reminisce: MemoryForm,
  epilogue: EpilogueForm,
};

const screens: GameScreens<View> = {
  Board,
  Rail,
  railTitle: "Year",
  MainAction,
  Dock,
  Still,
  forms,
  gist,
  setTerms,
  offers: [...Object.keys(forms), "throw", "claim_sector", "set_options"],
};

export default screens;
