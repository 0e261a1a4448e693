import type { ComponentChildren } from "preact";
import { rangesOf, wordsOf } from "./matching";

/** A text with a search's matches marked. */
export function Marked({ text, query }: { text: string; query: string | undefined }): ComponentChildren {
  if (!query) return text;
  const parts: ComponentChildren[] = [];
  let at = 0;
  for (const [from, to] of rangesOf(text, wordsOf(query))) {
    parts.push(text.slice(at, from), <mark key={from}>{text.slice(from, to)}</mark>);
    at = to;
  }
  return [...parts, text.slice(at)];
}
