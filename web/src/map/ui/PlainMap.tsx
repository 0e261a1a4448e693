import type { ScreenProps } from "../../ui/props";
import { SharedMap } from "./SharedMap";

/** Blank paper, for a game that has no screens of its own. */
export default function PlainMap({ session }: ScreenProps) {
  return <SharedMap session={session} />;
}
