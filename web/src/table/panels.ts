import { signal } from "@preact/signals";
import type { Prompt } from "../protocol/types.gen";
import type { Values } from "../sync/session";

export type Panel =
  | { name: "prompt"; prompt: Prompt; preset?: Values }
  | { name: "rule"; topic?: string }
  | { name: "seat"; seat: string }
  /** With no `id`, a new card, perhaps already `called` something. */
  | { name: "card"; id?: string; called?: string }
  | { name: "entry"; entries: string[] }
  | {
      name:
        | "menu"
        | "moves"
        | "settings"
        | "invite"
        | "join"
        | "seatLink"
        | "safety"
        | "sparks"
        | "device"
        | "rail"
        | "notices"
        | "storybook"
        | "fillIn"
        | "evening"
        | "sequel"
        | "replay";
    };

/** The one dialog that is open over the table. */
export const panel = signal<Panel | null>(null);

export function openPanel(next: Panel): void {
  panel.value = next;
}

export function closePanel(): void {
  panel.value = null;
}

/** Opens the game's own form for this prompt, or the generic one. `preset` answers some fields beforehand. */
export function openPrompt(prompt: Prompt, preset?: Values): void {
  openPanel({ name: "prompt", prompt, preset });
}
