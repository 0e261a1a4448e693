/** Finding words in a text, whatever their case or accents. */

/** Accents and vowel points. The marks of Indic scripts and of kana make other letters, so they stay. */
const IGNORED = /(?![\u3099\u309a])(?=\p{M})[\p{sc=Zinh}\p{sc=Arab}\p{sc=Hebr}\p{sc=Cyrl}]|[\p{Cf}\u0640]/gu;

/** Letters that Unicode does not take apart, forms that only a word's end has, and what keyboards curl. */
const PLAIN = new Map(
  "øo łl đd ðd ħh ŧt æae œoe þth ґг ٱا ىي یي کك ةه ךכ םמ ןנ ףפ ץצ ׳' ״\" ־- ’' ‘' ʼ' “\" ”\" „\" ‐- –- —-"
    .split(" ")
    .map((pair) => [pair.slice(0, 1), pair.slice(1)]),
);

const known = new Map<string, string>();

function foldLetter(letter: string): string {
  let folded = known.get(letter);
  if (folded === undefined) {
    // By way of capitals, ß becomes ss and a final sigma an ordinary one.
    const bare = letter.normalize("NFKD").replace(IGNORED, "").toLowerCase().toUpperCase();
    folded = [...bare].map((each) => PLAIN.get(each.toLowerCase()) ?? each.toLowerCase()).join("");
    known.set(letter, folded);
  }
  return folded;
}

export function fold(text: string): string {
  return text.replace(/[^ -~]/gu, foldLetter).toLowerCase();
}

export function wordsOf(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

/** It holds every word, in any order. */
export function matches(text: string, words: readonly string[]): boolean {
  const folded = fold(text);
  return words.every((word) => folded.includes(word));
}

export type Range = [from: number, to: number];

/** Where the words stand in the text as it was written, in order and with no overlaps. A letter keeps its accents. */
export function rangesOf(text: string, words: readonly string[]): Range[] {
  const starts: number[] = [];
  let folded = "";
  let at = 0;
  for (const letter of text) {
    folded += foldLetter(letter);
    while (starts.length < folded.length) starts.push(at);
    at += letter.length;
  }
  const found: Range[] = [];
  // Where the words stand together, as a name's do, each stray "the" is left unmarked.
  const together = words.join(" ");
  for (const word of together && folded.includes(together) ? [together] : words) {
    for (let from = folded.indexOf(word); from >= 0; from = folded.indexOf(word, from + word.length)) {
      let to = from + word.length;
      while (starts[to] === starts[to - 1]) to++;
      found.push([starts[from] ?? 0, starts[to] ?? text.length]);
    }
  }
  const merged: Range[] = [];
  for (const range of found.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && range[0] <= last[1]) last[1] = Math.max(last[1], range[1]);
    else merged.push(range);
  }
  return merged;
}

const BEFORE = 40;
const LONGEST = 160;

/** The part of a long text around its first match, cut between words where there are any. */
export function excerpt(text: string, words: readonly string[]): string {
  if (text.length <= LONGEST) return text;
  const [start, end] = rangesOf(text, words)[0] ?? [0, 0];
  const [before, after] = [[...text.slice(0, start)], [...text.slice(end)]];
  const room = LONGEST - BEFORE;
  const lead =
    before.length > BEFORE
      ? `…${before
          .slice(-BEFORE)
          .join("")
          .replace(/^\S*\s+/, "")}`
      : before.join("");
  const rest =
    after.length > room
      ? `${after
          .slice(0, room)
          .join("")
          .replace(/\s+\S*$/, "")}…`
      : after.join("");
  return lead + text.slice(start, end) + rest;
}
