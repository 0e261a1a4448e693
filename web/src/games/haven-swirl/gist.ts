import { t } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";

const TOLD_BY_TITLE = ["frame", "reveal", "effect", "memory", "epilogue"];

/** As in the book, the game says only who and where. A row's title and chip tell the rest. */
export function gist({ kind, text, story, details }: Entry): string | undefined {
  // Its sentence quotes the player's few words.
  if (details?.aim || details?.caption) return text.slice(0, text.length - (story?.length ?? 0)).trim();
  if (kind === "conclusion")
    return details?.found ? t("Found “{words}”", { words: String(details.found) }) : "";
  return TOLD_BY_TITLE.includes(kind) ? "" : undefined;
}
