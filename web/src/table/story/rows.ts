import type { Entry, Moment } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";

/** A run of entries that were filed under one moment. */
export interface Row {
  key: string;
  moment: Moment;
  entries: [Entry, ...Entry[]];
}

/** What chapters are grouped by: the id or, in a game that gives none, the title. */
export function chapterKey(moment: Moment): string {
  return moment.chapter_id || moment.chapter;
}

export function rowsOf(entries: readonly Entry[]): Row[] {
  const rows: Row[] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last?.moment.id === entry.moment.id && chapterKey(last.moment) === chapterKey(entry.moment)) {
      last.entries.push(entry);
      if (entry.moment.step) last.moment = { ...last.moment, step: entry.moment.step };
    } else {
      rows.push({ key: entry.id, moment: entry.moment, entries: [entry] });
    }
  }
  return rows;
}

export function isSpoken(entry: Entry): boolean {
  return entry.kind === "narration" || entry.kind === "talk";
}

/** What the game or the table says happened, and a player's own words. */
export function partsOf(entry: Entry): { fact: string; prose: string } {
  const prose = entry.story || (isSpoken(entry) ? entry.text : "");
  return { fact: entry.text.slice(0, entry.text.length - prose.length).trim(), prose };
}

/** Housekeeping, as against the story itself. */
export function isNote(entry: Entry): boolean {
  return entry.kind === "table" || !!entry.aside;
}

/** The seat in use wrote it, and has not changed hands since. */
export function isYours(session: Session, seat: string | undefined, seq: number): boolean {
  return seat === session.you.value && session.seat(seat, seq) === session.seat(seat);
}

/** The seat whose step it is. Whoever adds words to it afterwards does not become so. */
export function leadOf(entries: readonly Entry[]): string | undefined {
  return entries.find((entry) => entry.seat && !isNote(entry) && !entry.about)?.seat;
}

/** Its sentence holds a player's words, with no passage of prose to show them. */
function quotesAPlayer(entry: Entry): boolean {
  return !!entry.strikable && !entry.story;
}

const SHORT_ROW = 3;

/** The entries of a long step whose facts can wait behind a tap: all but how it began and how it came out. */
function foldable(facts: Entry[]): Entry[] {
  const isList = facts.every((entry) => entry.kind === facts[0]?.kind);
  if (facts.length <= SHORT_ROW || isList) return [];
  const outcome = facts.find((entry) => entry.badge);
  return facts.slice(1).filter((entry) => entry !== outcome && !quotesAPlayer(entry));
}

interface Abridging {
  /** The game's own short form of an entry, if it has one. */
  gist: (entry: Entry) => string | undefined;
  /** Keep every sentence that has no gist. */
  recent: boolean;
  /** The row shows nothing but its entries. */
  bare: boolean;
}

/**
 * What a closed row shows in place of the game's sentences. Prose is never left out.
 * Its title opens it, so a row with none stays whole.
 */
export function abridged({ entries, moment }: Row, { gist, recent, bare }: Abridging): Map<Entry, string> {
  const told = entries.filter((entry) => !isNote(entry));
  if (!moment.step || !told.length) return new Map();
  const stated = told.filter((entry) => partsOf(entry).fact);
  const facts = new Map((recent ? [] : foldable(stated)).map((entry) => [entry, ""]));
  for (const entry of stated) {
    const short = gist(entry);
    if (short !== undefined) facts.set(entry, short);
  }
  const empty = bare && told.every((entry) => facts.get(entry) === "" && !partsOf(entry).prose);
  if (empty) for (const last of told.slice(-1)) facts.delete(last);
  return facts;
}

const FRESH_NOTES = 2;

/** The housekeeping that would crowd out the story: all of it once a step is told, and else the older part. */
export function staleNotes({ entries }: Row, current: boolean): Entry[] {
  const notes = entries.filter((entry) => isNote(entry) && !entry.strikable);
  const finished = !current && !entries.every(isNote);
  const stale = finished ? notes : notes.slice(0, -FRESH_NOTES);
  return stale.length > 1 ? stale : [];
}

/** A move can be told in several rows, and is offered for taking back under the last thing that it told. */
export function endOfMove(entries: readonly Entry[], move: number): Entry | undefined {
  const own = entries.filter((entry) => entry.seq === move);
  return own.findLast((entry) => !isNote(entry) && entry.seat) ?? own.at(-1);
}

/** The entries whose words need a name, as they come from another than the one who spoke before. */
export function changesOfVoice(entries: readonly Entry[], lead: string | undefined): Entry[] {
  const spoken = entries.filter((entry) => partsOf(entry).prose);
  return spoken.filter((entry, index) => {
    const before = spoken[index - 1];
    if (entry.speaker || before?.speaker) return true;
    return before ? entry.seat !== before.seat : entry.seat !== lead || !!entry.about;
  });
}

/** Someone played it, and nobody has written a word of it. */
export function lacksWords(entries: readonly Entry[]): boolean {
  return (
    entries.some((entry) => entry.move && entry.seat && !isNote(entry)) &&
    entries.every((entry) => !partsOf(entry).prose)
  );
}
