import type { Entry } from "../../protocol/types.gen";

const quoted = (words: unknown, lead = "") => (words ? `${lead}“${words}”` : "");

/** A row's title and chip say who did what and how it went, which leaves the players' own words. */
export function gist({ kind, details }: Entry): string | undefined {
  switch (kind) {
    case "scene":
      return quoted(details?.aim, "Asking for ");
    case "explore":
      return quoted(details?.aim, "Looking for ");
    case "practice":
      return quoted(details?.aim, "Working on ");
    case "drawing":
      return quoted(details?.caption);
    case "conclusion":
      return quoted(details?.found, "Found ");
    case "frame":
    case "reveal":
    case "effect":
    case "memory":
    case "epilogue":
      return "";
    default:
      return undefined;
  }
}
