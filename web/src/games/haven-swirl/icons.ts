import * as lucide from "lucide-preact";
import type { Direction, Hand } from "./view";
import type { Character } from "./view.gen";

export const HAND_ICONS: Record<Hand, lucide.LucideIcon> = {
  rock: lucide.HandFist,
  paper: lucide.Hand,
  scissors: lucide.Scissors,
};

export const SPECIALTY_ICONS: Record<Character["specialty"], lucide.LucideIcon> = {
  crops: lucide.Sprout,
  animals: lucide.PawPrint,
  technology: lucide.Cog,
  buildings: lucide.Hammer,
  fiber_arts: lucide.Spool,
  food: lucide.CookingPot,
};

export const SEEKING_ICONS: Record<Character["seeking"], lucide.LucideIcon> = {
  protection: lucide.Shield,
  redemption: lucide.Sunrise,
  respect: lucide.Award,
  belonging: lucide.House,
  knowledge: lucide.BookOpen,
  love: lucide.Heart,
};

export const DIRECTION_ICONS: Record<Direction, lucide.LucideIcon> = {
  n: lucide.ArrowUp,
  ne: lucide.ArrowUpRight,
  e: lucide.ArrowRight,
  se: lucide.ArrowDownRight,
  s: lucide.ArrowDown,
  sw: lucide.ArrowDownLeft,
  w: lucide.ArrowLeft,
  nw: lucide.ArrowUpLeft,
};
