import { Compass, MessagesSquare, Wrench } from "lucide-preact";
import { phrase } from "../../language/translate";

/** A month's three activities, each with the action that begins it. */
export const ACTIVITIES = [
  {
    kind: "scene",
    action: "begin_scene",
    icon: MessagesSquare,
    about: phrase("Spend time with someone, or ask something of them."),
  },
  {
    kind: "explore",
    action: "explore",
    icon: Compass,
    about: phrase("Pick a spot on the map and go looking."),
  },
  {
    kind: "practice",
    action: "practice",
    icon: Wrench,
    about: phrase("Work towards a goal. Then everyone throws."),
  },
] as const;
