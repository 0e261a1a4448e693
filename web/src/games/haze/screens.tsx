import { phrase } from "../../language/translate";
import type { GameScreens } from "../../table/screens";
import { phone } from "../../ui/media";
import { CompromiseForm } from "./concept/Compromise";
import { Concept, ConceptDock, ConceptRail } from "./concept/Concept";
import { BuyInButtons } from "./concept/Piles";
import { ThemeForm } from "./concept/Themes";
import { gist } from "./gist";
import { Move } from "./move/Move";
import { Pools } from "./move/Pools";
import { ObjectionForm, RewordForm } from "./play/Forms";
import { Play } from "./play/Play";
import { PlayRail } from "./play/rail/Rail";
import { type Props, setTerms } from "./props";
import { Still } from "./Still";
import { EntryDice, OurConcept } from "./Story";
import type { View } from "./view.gen";
import "./haze.css";

const inConcept = ({ session }: Props) => session.view.value.phase === "concept";

export default {
  Board: (props) => (inConcept(props) ? <Concept {...props} /> : <Play {...props} />),
  Rail: (props) => (inConcept(props) ? <ConceptRail {...props} /> : <PlayRail {...props} />),
  MainAction: (props) =>
    inConcept(props) ? <BuyInButtons {...props} /> : phone.value && <Move {...props} />,
  Dock: (props) => (inConcept(props) ? <ConceptDock {...props} /> : <Pools {...props} />),
  railTitle: phrase("Moves"),
  StoryTop: OurConcept,
  gist,
  setTerms,
  EntryExtra: EntryDice,
  storyPlaceholder: phrase("React, as anyone you like"),
  Still,
  forms: {
    set_theme: ThemeForm,
    propose_compromise: CompromiseForm,
    object: ObjectionForm,
    reword_fact: RewordForm,
  },
  // biome-ignore format: a phase to a line
  offers: [
    "edit_concept", "set_theme", "drop_theme", "buy_in", "propose_compromise", "propose_house_rule",
    "establish_fact", "increase_fact", "decrease_fact", "establish_bond", "increase_bond", "decrease_bond",
    "pass", "challenge", "tell_outcome", "reword_fact", "move_fact", "object", "withdraw_fact", "answer",
    "propose_ending", "epilogue", "propose_reopening",
  ],
} satisfies GameScreens<View>;
