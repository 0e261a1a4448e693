import { Compass, MessagesSquare, Wrench } from "lucide-preact";

/** A month's three activities, each with the action that begins it. */
export const ACTIVITIES = [
  {
    kind: "scene",
    action: "begin_scene",
    icon: MessagesSquare,
    about: "Spend time with someone, or ask something of them.",
  },
  { kind: "explore", action: "explore", icon: Compass, about: "Pick a spot on the map and go looking." },
  { kind: "practice", action: "practice", icon: Wrench, about: "Work towards a goal. Then everyone throws." },
] as const;
