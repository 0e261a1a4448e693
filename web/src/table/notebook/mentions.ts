/** Finding names in a text, as the server's `table/views/mentions.py` does. `tests/table/mentions.json` tests both. */

import { fold } from "../story/search/matching";

const UNSPACED = String.raw`\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{3ffff}`;
/** In a script without spaces, each character counts as a word. */
const WORD = new RegExp(
  String.raw`(?=[\p{L}\p{M}\p{N}])[${UNSPACED}][\u3099\u309a]?|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}\u00ad\u200c\u200d])+`,
  "gu",
);
const BETWEEN_NAMES = /[,/(、，（،]/;
/** Articles and titles, which a sentence changes or leaves out. Names are in any language, whatever the table's. */
const LEADS =
  /^(the|an?|old|mrs?|ms|dr|der|die|das|den|dem|eine?|alte|herr|frau|el|las?|los|una?|dona|les?)$/;
const ADJECTIVE_ENDING = /(?<=...)e[mnrs]?$/;

const wordsOf = (text: string) =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: fold(word),
    capital: /^\p{Lu}/u.test(word),
    from: index,
    to: index + word.length,
  }));
type Word = { word: string; capital: boolean };
const keyOf = (words: Word[]) => words.map(({ word }) => word).join(" ");

/** What a sentence makes of a name: "Die Große Mühle" is also "Großen Mühle", and "Tam Reed" "Tams". */
function otherForms(name: Word[], person: boolean): Word[][] {
  const forms = [name];
  let words = name;
  while (words.length > 1 && LEADS.test(words[0]?.word ?? "")) {
    words = words.slice(1);
    forms.push(words);
  }
  const [first, ...rest] = words;
  if (first && rest.length) {
    if (person && words.every(({ capital }) => capital)) forms.push([first], rest.slice(-1));
    for (const ending of ["e", "em", "en", "er", "es"])
      forms.push([{ ...first, word: first.word.replace(ADJECTIVE_ENDING, ending) }, ...rest]);
  }
  return forms
    .filter((form) => keyOf(form).length > 2)
    .flatMap((form) => [form, form.map((it) => (it === form.at(-1) ? { ...it, word: `${it.word}s` } : it))]);
}

export interface Mention<Named> {
  from: number;
  to: number;
  /** All that go by that name. */
  named: Named[];
}

/**
 * Finds names as whole words, whatever their case or accents. "Odile, the ferrywoman" is also found by each part.
 * A name's other forms count unless another name has them too, and one of a single word needs its capital.
 */
export class Names<Named extends { name: string; kind?: string }> {
  private readonly byKey = new Map<string, Named[]>();
  private readonly needCapitals = new Set<string>();
  /** For each first word, the length of the longest name that it begins. */
  private readonly longest = new Map<string, number>();

  constructor(all: readonly Named[]) {
    const guesses = new Map<string, Map<Named, Word[]>>();
    for (const each of all) {
      for (const words of [each.name, ...each.name.split(BETWEEN_NAMES)].map(wordsOf)) {
        this.add(words, each);
        for (const form of otherForms(words, each.kind === "person"))
          guesses.set(keyOf(form), (guesses.get(keyOf(form)) ?? new Map()).set(each, form));
      }
    }
    for (const [key, named] of guesses) {
      for (const [each, form] of named.size > 1 || this.byKey.has(key) ? [] : named) {
        this.add(form, each);
        if (form.length === 1 && form[0]?.capital) this.needCapitals.add(key);
      }
    }
  }

  private add(words: Word[], named: Named) {
    const first = words[0]?.word;
    if (!first) return;
    this.byKey.set(keyOf(words), [...new Set([...(this.byKey.get(keyOf(words)) ?? []), named])]);
    this.longest.set(first, Math.max(words.length, this.longest.get(first) ?? 0));
  }

  /** In order, with no overlaps. Where two names begin together, the longer wins. */
  mentionsIn(text: string): Mention<Named>[] {
    const words = this.byKey.size ? wordsOf(text) : [];
    const found: Mention<Named>[] = [];
    let end = 0;
    for (const [at, { word, capital, from }] of words.entries()) {
      for (let length = this.longest.get(word) ?? 0; length > 0 && from >= end; length--) {
        const run = words.slice(at, at + length);
        const named = this.byKey.get(keyOf(run));
        if (!named || (!capital && this.needCapitals.has(keyOf(run)))) continue;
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
