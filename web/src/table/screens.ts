/**
 * How a game brings screens of its own. A folder in `games/` that is named as the game's id may hold:
 *
 * - `screens.tsx`, whose default export is its `GameScreens`. It loads when one of its tables opens.
 * - `card.tsx`, whose default export is its `GameCardArt`. It loads with the home page, so keep it light.
 *
 * A game with neither gets those in `generic/`.
 */

import type { ComponentType } from "preact";
import type { Entry } from "../protocol/types.gen";
import type { Session } from "../sync/session";
import type { FormProps, ScreenProps, StillProps } from "../ui/props";

export type { FormProps, ScreenProps, StillProps };

export interface GameScreens<View = unknown> {
  /** Is given the game's `screen_terms` from the server, before any screen is shown, and again in a new language. */
  setTerms?: (terms: unknown) => void;
  /** The main surface. Its parent is a positioned flex column of a definite size. */
  Board: ComponentType<ScreenProps<View>>;
  /** The left rail. On a phone it is a sheet, behind a button on the now-line. */
  Rail?: ComponentType<ScreenProps<View>>;
  /** That button's word, such as "Month". */
  railTitle?: string;
  /** The main button, and perhaps a lesser one: on the now-line, or at the foot of a phone's dock. */
  MainAction?: ComponentType<ScreenProps<View>>;
  /** On a phone only: what the dock holds above the main action. */
  Dock?: ComponentType<ScreenProps<View>>;
  /** The actions that these screens offer by themselves. Every other open prompt gets a plain button. */
  offers?: readonly string[];
  /** What `openPrompt` shows for an action, in place of the generic form. */
  forms?: Record<string, ComponentType<FormProps<View>>>;
  /** Above the story so far. */
  StoryTop?: ComponentType<ScreenProps<View>>;
  /**
   * What the story so far shows for an entry until its row is opened, in place of the game's sentence.
   * Empty shows nothing, and undefined keeps the sentence. The entry's prose is shown in any case.
   */
  gist?: (entry: Entry, view: View) => string | undefined;
  /** In the story so far, between an entry's sentence and its prose. */
  EntryExtra?: ComponentType<ScreenProps<View> & { entry: Entry }>;
  /** The offer of a sequel with the same game, if the game carries its world over. */
  sequel?: { label: string; note: string };
  /** The placeholder of the story's input. */
  storyPlaceholder?: string;
  /** The board for a given view, with no controls: for the replay and the big screen. Its parent is as `Board`'s. */
  Still?: ComponentType<StillProps<View>>;
  /** Those of the above that depend on how the table stands. It follows the signals that it reads. */
  varying?: (session: Session<View>) => Partial<GameScreens<View>>;
}

export interface TableProps extends ScreenProps {
  /** Null until the game starts. */
  screens: GameScreens | null;
}

export interface GameCardArt {
  /** Fills a box of about 424 by 236, and a square of 64 where there is no `Thumb`. */
  Art: ComponentType;
  Thumb?: ComponentType;
  /** Such as "An evening or two". */
  length: string;
  /** What it is played with, such as "Tokens". */
  playedWith: string;
}
