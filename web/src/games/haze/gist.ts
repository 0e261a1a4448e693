import type { Entry } from "../../protocol/types.gen";
import { factOf } from "./props";
import type { View } from "./view.gen";

/** What a folded row must not lose: a Fact was disputed, and what came of it. */
const DISPUTES = ["objection", "withdrawal", "rewording"];

/**
 * A row's title and chip say who made which move, which leaves the Fact or Bond that it was about.
 * It is cut from the sentence, not read from the view, to have the wording of the time and none once struck.
 */
export function gist({ kind, badge, text, story, details }: Entry, view: View): string | undefined {
  if (kind === "epilogue" && story) return "";
  if (DISPUTES.includes(kind)) return text.slice(0, text.length - (story?.length ?? 0)).trim();
  if (!badge || (kind !== "fact" && kind !== "bond")) return undefined;
  const words = /“.*”/s.exec(text)?.[0];
  if (!words) return undefined;
  if (badge === "1 → 0") return kind === "fact" ? `${words} faded into the haze.` : text;
  return factOf(view, details?.fact as string | undefined)?.withdrawn ? `${words} (since withdrawn)` : words;
}
