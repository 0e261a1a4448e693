/** What the story's panel shows, and going to a place in it. */

import { signal } from "@preact/signals";
import type { Session } from "../../sync/session";
import { phone } from "../../ui/media";
import { closePanel } from "../panels";
import { type Chapter, storyOf } from "./order";
import { chapterKey } from "./rows";

export interface Destination {
  entry: string;
  /** Go to the heading of the chapter that this entry opens. */
  heading?: boolean;
  /** The search whose matches are marked there. */
  query?: string;
}

export const showing = signal<"story" | "talk" | "notebook">("story");
/** On a phone: the story's sheet is open. */
export const sheetOpen = signal(false);
export const destination = signal<Destination | null>(null);

export function goTo(place: Destination): void {
  closePanel();
  showing.value = "story";
  sheetOpen.value = phone.peek();
  destination.value = place;
}

export function forgetDestination(): void {
  destination.value = null;
}

export function goToHeading(chapter: Chapter, query?: string): void {
  goTo({ entry: chapter.steps[0]?.entries[0]?.id ?? "", heading: true, query });
}

/** For a game's screens. A chapter in which nothing is told yet is at the story's end. */
export function goToChapter(session: Session, id: string): void {
  const { chapters, entries } = storyOf(session);
  const chapter = chapters.findLast(({ moment }) => chapterKey(moment) === id);
  if (chapter) goToHeading(chapter);
  else goTo({ entry: entries.at(-1)?.id ?? "" });
}
