/** The story in brief, for the group's chat and for whoever comes back. It picks lines, and writes none. */

import { isolated } from "../../language/isolation";
import type { Entry } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { speakerOf } from "../notebook/cards";
import { type Chapter, characterOf, headingOf } from "../story/order";

export interface Brief {
  /** With the players' title, if they gave one. */
  heading: string;
  lines: { entry: string; text: string }[];
}

/** What the recap calls things. */
export interface Naming {
  heading(chapter: Chapter): string;
  /** Whose words these are. Lines taken out of their scene are full of "he" and "she". */
  teller(entry: Entry): string | undefined;
}

export function namingOf(session: Session): Naming {
  return {
    heading: (chapter) => headingOf(session, chapter),
    teller(entry) {
      const seat = session.seat(entry.seat, entry.seq);
      return speakerOf(session, entry) ?? (seat && characterOf(seat));
    },
  };
}

interface Limits {
  /** In all, with `MARKUP` for each heading and line. */
  characters: number;
  /** In one line. */
  longest: number;
  chapters: number;
  /** Only what came after this seq. */
  after?: number;
}

const MARKUP = 3;
const PROSE = 2;
/** Discord's limit on a message, in UTF-16 units or fewer. */
const MESSAGE = 2000;

/** Cut after a sentence or a word if one ends in the second half, and never inside a character. */
export function clipped(text: string, longest: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= longest) return line;
  const start = line.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "");
  const upTo = (end: RegExp) => start.match(end)?.[0].trimEnd() ?? "";
  const sentences = upTo(/^.*([.!?]["”’]? |[。！？])/);
  if (sentences.length > longest / 2) return sentences;
  const words = upTo(/^.* /);
  return `${words.length > longest / 2 ? words : start}…`;
}

/** Prose counts most, then a sentence of the game's that quotes a player, then any other. */
function worth(entry: Entry): number {
  return entry.kind === "narration" || entry.story ? PROSE : entry.strikable ? 1 : 0;
}

export function recap(story: readonly Chapter[], { heading, teller }: Naming, limits: Limits): Brief[] {
  const wordsOf = (entry: Entry) => clipped(entry.story || entry.text, limits.longest);
  const lineOf = (entry: Entry) => {
    const name = worth(entry) === PROSE && teller(entry);
    return name ? `${isolated(name)}: ${wordsOf(entry)}` : wordsOf(entry);
  };
  // Players write most about what mattered most.
  const byWeight = (a: Entry, b: Entry) =>
    worth(b) - worth(a) || (b.story || b.text).length - (a.story || a.text).length;
  const told = story
    .map((chapter) => ({
      chapter,
      entries: chapter.steps
        .flatMap((step) => step.entries)
        .filter((entry) => !entry.aside && entry.kind !== "table" && entry.seq > (limits.after ?? 0)),
    }))
    .filter(({ entries }) => entries.length)
    .slice(-limits.chapters)
    .map(({ chapter, entries }) => {
      const [title, worded] = [chapter.summaries.at(-1)?.text, entries.filter(worth)];
      return {
        heading: title ? `${heading(chapter)}: ${title}` : heading(chapter),
        entries,
        // A chapter that was only spoken is told by the game's fullest sentence about it.
        best: entries
          .toReversed()
          .sort(byWeight)
          .slice(0, worded.length || 1),
        chosen: new Map<Entry, string>(),
      };
    });
  // Each chapter gets a line before any gets a second, from the latest back.
  let room = limits.characters;
  for (let round = 0; told.some(({ best }) => best[round]); round++) {
    for (const { heading, best, chosen } of told.toReversed()) {
      const entry = best[round];
      const text = entry ? lineOf(entry) : "";
      const cost = text.length + MARKUP + (chosen.size ? 0 : heading.length + MARKUP);
      if (!entry || !text || cost > room) continue;
      room -= cost;
      chosen.set(entry, text);
    }
  }
  return told
    .filter(({ chosen }) => chosen.size)
    .map(({ heading, entries, chosen }) => ({
      heading,
      lines: entries
        .filter((it) => chosen.has(it))
        .map((it) => ({ entry: it.id, text: chosen.get(it) ?? "" })),
    }));
}

/** Plain text that fits one chat message, with its opening and closing lines. */
export function message(story: readonly Chapter[], naming: Naming, opening: string, closing: string): string {
  const characters = MESSAGE - 1 - opening.length - closing.length - MARKUP;
  const parts = recap(story, naming, { characters, longest: 240, chapters: 6 }).map((brief) =>
    [brief.heading, ...brief.lines.map(({ text }) => `• ${text}`)].join("\n"),
  );
  return [opening, ...parts, closing].filter(Boolean).join("\n\n");
}
