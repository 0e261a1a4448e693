/** How the rulebook's words look on the page. */

import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  Award,
  BookOpen,
  Cog,
  Compass,
  CookingPot,
  Hammer,
  HandFist,
  Heart,
  House,
  type LucideIcon,
  MessagesSquare,
  Hand as OpenHand,
  PawPrint,
  Scissors,
  Shield,
  Spool,
  Sprout,
  Sunrise,
  Wrench,
} from "lucide-preact";
import type { Seat } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import type { Activity, Character, Find, Reveal, View } from "./view.gen";

export type Table = Session<View>;
export type Hand = Reveal["hands"][string];
export type Result = Reveal["results"][string];
export type Direction = Find["direction"];
export type Distance = Find["distance"];

export interface Spot {
  direction: Direction;
  distance: Distance;
}

export const HAND_ICONS: Record<Hand, LucideIcon> = { rock: HandFist, paper: OpenHand, scissors: Scissors };

export const SPECIALTY_ICONS: Record<Character["specialty"], LucideIcon> = {
  crops: Sprout,
  animals: PawPrint,
  technology: Cog,
  buildings: Hammer,
  fiber_arts: Spool,
  food: CookingPot,
};

export const SEEKING_ICONS: Record<Character["seeking"], LucideIcon> = {
  protection: Shield,
  redemption: Sunrise,
  respect: Award,
  belonging: House,
  knowledge: BookOpen,
  love: Heart,
};

export const ACTIVITIES: readonly {
  kind: Activity["kind"];
  action: string;
  icon: LucideIcon;
  about: string;
}[] = [
  {
    kind: "scene",
    action: "begin_scene",
    icon: MessagesSquare,
    about: "Spend time with someone, or ask something of them.",
  },
  { kind: "explore", action: "explore", icon: Compass, about: "Pick a spot on the map and go looking." },
  {
    kind: "practice",
    action: "practice",
    icon: Wrench,
    about: "Work towards a goal. Then everyone throws.",
  },
];

/** Clockwise from north, as the view's `spots` are. */
export const DIRECTIONS: Record<Direction, { name: string; icon: LucideIcon }> = {
  n: { name: "North", icon: ArrowUp },
  ne: { name: "North-east", icon: ArrowUpRight },
  e: { name: "East", icon: ArrowRight },
  se: { name: "South-east", icon: ArrowDownRight },
  s: { name: "South", icon: ArrowDown },
  sw: { name: "South-west", icon: ArrowDownLeft },
  w: { name: "West", icon: ArrowLeft },
  nw: { name: "North-west", icon: ArrowUpLeft },
};

export const DISTANCES: Record<Distance, string> = { nearby: "Nearby", day_out: "A day out", far: "Far off" };
export const OUTLOOKS: Record<Result, string> = { win: "Rosy", tie: "Cautious", lose: "Pessimistic" };
export const SUPPLIES: Record<Result, string> = { win: "A surplus", tie: "Just enough", lose: "A lack" };

/** In the order of the view's `spots`. */
export const SPOTS: readonly Spot[] = (Object.keys(DIRECTIONS) as Direction[]).flatMap((direction) =>
  (Object.keys(DISTANCES) as Distance[]).map((distance) => ({ direction, distance })),
);

export function indexOf(spot: Partial<Spot>): number {
  return SPOTS.findIndex((each) => each.direction === spot.direction && each.distance === spot.distance);
}

/** "fiber_arts" as "Fiber arts". */
export function word(value: string): string {
  return value.charAt(0).toUpperCase() + value.slice(1).replaceAll("_", " ");
}

export function spotName({ direction, distance }: Spot): string {
  return `${DIRECTIONS[direction].name}, ${DISTANCES[distance].toLowerCase()}`;
}

export function describe({ specialty, seeking }: Character): string {
  return `${word(specialty)} · seeks ${word(seeking)}`;
}

export function nameOf(session: Table, seat: string | null | undefined): string {
  return session.seat(seat)?.name ?? "Someone";
}

export function ownersOf(view: View, seats: readonly Seat[], sector: number | undefined): Seat[] {
  const ids = view.sectors[sector ?? -1] ?? [];
  return ids.flatMap((id) => seats.find((seat) => seat.id === id) ?? []);
}
