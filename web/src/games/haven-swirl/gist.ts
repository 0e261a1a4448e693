import type { Entry } from "../../protocol/types.gen";
import { isolated } from "../../ui/words";

const quoted = (words: unknown, lead = "") => (words ? `${lead}“${isolated(String(words))}”` : "");
const TOLD_BY_TITLE = ["frame", "reveal", "effect", "memory", "epilogue"];

/** As in the book, the game says only who and where. A row's title and chip tell the rest. */
export function gist({ kind, text, story, details }: Entry): string | undefined {
  const few = quoted(details?.aim || details?.caption);
  if (few) return `${text.slice(0, text.length - (story?.length ?? 0)).trim()} ${few}`;
  if (kind === "conclusion") return quoted(details?.found, "Found ");
  return TOLD_BY_TITLE.includes(kind) ? "" : undefined;
}
