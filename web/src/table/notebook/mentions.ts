/** Finding names in a text, as the server's `table/views/mentions.py` does. `tests/table/mentions.json` tests both. */

import { fold } from "../story/search/matching";

const UNSPACED = String.raw`\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{3ffff}`;
/** In a script without spaces, each character counts as a word. */
const WORD = new RegExp(
  String.raw`(?=[\p{L}\p{M}\p{N}])[${UNSPACED}][\u3099\u309a]?|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}\u00ad\u200c\u200d])+`,
  "gu",
);
const BETWEEN_NAMES = /[,/(、，（،]/;

const wordsOf = (text: string) =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: fold(word),
    from: index,
    to: index + word.length,
  }));
const keyOf = (words: { word: string }[]) => words.map(({ word }) => word).join(" ");

export interface Mention<Named> {
  from: number;
  to: number;
  /** All that go by that name. */
  named: Named[];
}

/** Finds names as whole words, whatever their case or accents. "Odile, the ferrywoman" is also found by each part. */
export class Names<Named extends { name: string }> {
  private readonly byKey = new Map<string, Named[]>();
  /** For each first word, the length of the longest name that it begins. */
  private readonly longest = new Map<string, number>();

  constructor(all: readonly Named[]) {
    for (const each of all) {
      for (const words of [each.name, ...each.name.split(BETWEEN_NAMES)].map(wordsOf)) {
        const first = words[0]?.word;
        if (!first) continue;
        this.byKey.set(keyOf(words), [...new Set([...(this.byKey.get(keyOf(words)) ?? []), each])]);
        this.longest.set(first, Math.max(words.length, this.longest.get(first) ?? 0));
      }
    }
  }

  /** In order, with no overlaps. Where two names begin together, the longer wins. */
  mentionsIn(text: string): Mention<Named>[] {
    const words = this.byKey.size ? wordsOf(text) : [];
    const found: Mention<Named>[] = [];
    let end = 0;
    for (const [at, { word, from }] of words.entries()) {
      for (let length = this.longest.get(word) ?? 0; length > 0 && from >= end; length--) {
        const run = words.slice(at, at + length);
        const named = this.byKey.get(keyOf(run));
        if (!named) continue;
        end = run.at(-1)?.to ?? from;
        found.push({ from, to: end, named });
      }
    }
    return found;
  }

  /** Those that the text names, in the order of their first mention. */
  foundIn(text: string): Named[] {
    return [...new Set(this.mentionsIn(text).flatMap(({ named }) => named))];
  }
}
