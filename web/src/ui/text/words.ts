import { isolated, RIGHT_TO_LEFT } from "../../language/isolation";
import { language } from "../../language/translate";

export { isolated, RIGHT_TO_LEFT };

const graphemes = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/** A name's first letter, whole even if it is an emoji or has a combining accent. */
export function initial(name: string): string {
  const trimmed = name.trim();
  const first = graphemes ? graphemes.segment(trimmed).containing(0)?.segment : [...trimmed][0];
  return (first ?? "").toLocaleUpperCase();
}

/** "Old Bee (Bram)", or the player's name alone. */
export function withCharacter({ name, character }: { name: string; character?: string }): string {
  return character && character !== name ? `${isolated(character)} (${isolated(name)})` : isolated(name);
}

/** "Mara, Bram and Juno". */
export function listed(words: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(words.map(isolated));
}

const WORD = `${RIGHT_TO_LEFT.source}+`;
const ISOLATE_OR_RUN = new RegExp(`(\u2068[^\u2069]*\u2069)|${WORD}(?:[ '’\u200c-]${WORD})*`, "g");

/** For the table's own notes, questions and refusals, which are stored and sent with their names bare. */
export function withNamesIsolated(sentence: string): string {
  return sentence.replace(ISOLATE_OR_RUN, (run, done) => done ?? isolated(run));
}
