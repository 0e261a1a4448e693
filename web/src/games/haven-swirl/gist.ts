import type { Entry } from "../../protocol/types.gen";

const quoted = (words: unknown, lead = "") => (words ? `${lead}“${words}”` : "");
const TOLD_BY_TITLE = ["frame", "reveal", "effect", "memory", "epilogue"];

/** A row's title and chip already say who did what and how it went, so only the players' own words are added. */
export function gist({ kind, details }: Entry): string | undefined {
  if (kind === "scene") return quoted(details?.aim, details?.scene === "goal" ? "Asking for " : "");
  if (kind === "explore") return quoted(details?.aim, "Looking for ");
  if (kind === "practice") return quoted(details?.aim, "Working on ");
  if (kind === "drawing") return quoted(details?.caption);
  if (kind === "conclusion") return quoted(details?.found, "Found ");
  return TOLD_BY_TITLE.includes(kind) ? "" : undefined;
}
