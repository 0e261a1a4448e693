import { computed, signal } from "@preact/signals";
import { isolated } from "./isolation";

/** A language's `page.po` as the server sends it. A plural has a form for each of `Intl`'s categories. */
export type Catalogue = {
  code: string;
  messages: Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
};
type Values = Record<string, string | number>;

export const ENGLISH: Catalogue = { code: "en", messages: {} };
export const catalogue = signal(ENGLISH);

/** The page's language, for `Intl`. Our English has British lists and dates. */
export const language = computed(() => (catalogue.value.code === "en" ? "en-GB" : catalogue.value.code));
const plurals = computed(() => new Intl.PluralRules(language.value));

export const PLACE = /\{(\w+)\}/g;

function filled(sentence: string, values?: Values): string {
  if (!values) return sentence;
  return sentence.replace(PLACE, (place, name) => (name in values ? isolated(`${values[name]}`) : place));
}

function translation(key: string, english: string): string {
  const found = catalogue.value.messages[key];
  return typeof found === "string" ? found : english;
}

/** A whole sentence, translated and filled in. It reads a signal, so a component follows a change of language. */
export function t(sentence: string, values?: Values): string {
  return filled(translation(sentence, sentence), values);
}

/** For words that English uses in several senses: `tc("tie", "Draw")`. */
export function tc(meaning: string, sentence: string, values?: Values): string {
  return filled(translation(`${meaning}\x04${sentence}`, sentence), values);
}

/** The form that fits the count: `tn(3, "{count} token", "{count} tokens")`. */
export function tn(count: number, one: string, many: string, values?: Values): string {
  const forms = catalogue.value.messages[one];
  const form = typeof forms === "object" && (forms[plurals.value.select(count)] ?? forms.other);
  return filled(form || (count === 1 ? one : many), {
    count: count.toLocaleString(language.value),
    ...values,
  });
}

/** Marks a constant for translators, and returns it as it is. Give it to `t` where it is used. */
export function phrase<Sentence extends string>(sentence: Sentence): Sentence {
  return sentence;
}
