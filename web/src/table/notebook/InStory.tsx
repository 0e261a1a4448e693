/** What the notebook adds to the story. Its code is fetched when it is first needed. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { ScreenProps } from "../screens";
import { Marked } from "../story/search/Marked";

const code = signal<typeof import("./storyParts") | null>(null);

export interface TextProps extends ScreenProps {
  text: string;
  /** The game's sentences name the characters all the time, so there only the players' cards are linked. */
  ofGame?: boolean;
}

/** A text whose names open their cards or, after a search, whose matches are marked. */
export function Linked({ query, ...props }: TextProps & { query?: string }): ComponentChildren {
  const Links = code.value?.Links;
  return Links && !query ? <Links {...props} /> : <Marked text={props.text} query={query} />;
}

function useCode(wanted: boolean) {
  useEffect(() => {
    // Without it the story is still whole.
    if (wanted) import("./storyParts").then((loaded) => (code.value = loaded)).catch(() => {});
  }, [wanted]);
  return code.value;
}

/** Chooses whom the lines from one field are spoken as. A game may show it while a phone's story is closed. */
export function SpeakingAs(props: ScreenProps & { field: string }) {
  const Picker = useCode(props.session.cards.value.length > 0)?.SpeakerPicker;
  return Picker ? <Picker {...props} /> : null;
}

export function NotebookInStory({ session }: ScreenProps) {
  const Offer = useCode(true)?.SelectionOffer;
  return Offer ? <Offer session={session} /> : null;
}
