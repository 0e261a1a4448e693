import type { Board, Prompt, Seat } from "../protocol/types.gen";
import type { MarkFeed } from "../sync/marks";
import type { Session } from "../sync/session";

/** A game's screens are shown only once it has started, so its view is never null. */
export interface ScreenProps<View = unknown> {
  session: Session<View>;
}

export interface FormProps<View = unknown> extends ScreenProps<View> {
  prompt: Prompt;
  /** Closes the dialog that the form is in. */
  done: () => void;
}

export interface StillProps<View = unknown> {
  view: View;
  seats: readonly Seat[];
  marks: MarkFeed;
  /** Only in a game that has no screens of its own. */
  board?: Board | null;
}
