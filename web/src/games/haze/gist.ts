import { t } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";
import { factOf } from "./props";
import type { View } from "./view.gen";

/** What a folded row must not lose: a Fact was disputed, and what came of it. */
const DISPUTES = ["objection", "withdrawal", "rewording"];

/**
 * A row's title and chip say who made which move, which leaves the Fact or Bond that it was about.
 * It is read from the entry, not from the view, to have the wording of the time and none once struck.
 */
export function gist({ kind, text, story, details }: Entry, view: View): string | undefined {
  if (kind === "epilogue" && story) return "";
  if (DISPUTES.includes(kind)) return text.slice(0, text.length - (story?.length ?? 0)).trim();
  const words = details?.subject as string | undefined;
  if (!words) return undefined;
  if (details?.rating === 0)
    return kind === "fact" ? t("{fact} faded into the haze.", { fact: words }) : text;
  return factOf(view, details?.fact as string | undefined)?.withdrawn
    ? t("{fact} (since withdrawn)", { fact: words })
    : words;
}
