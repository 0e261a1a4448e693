import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { recall, remember } from "../storage/stored";
import layouts from "./layouts.json";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const current = signal(list.matches);
  list.addEventListener("change", () => {
    current.value = list.matches;
  });
  return current;
}

/** The layout with a dock, upright or sideways. Stylesheets say `@media (--phone)`. */
export const phone = matches(layouts.phone);
export const sideways = matches(layouts.sideways);
export const wide = matches(layouts.wide);
export const reducedMotion = matches("(prefers-reduced-motion: reduce)");

const systemDark = matches("(prefers-color-scheme: dark)");
const chosenDark = signal(recall<boolean>("dark"));
export const dark = computed(() => chosenDark.value ?? systemDark.value);

/** Choosing what the system already has goes back to following the system. */
export function toggleDark(): void {
  chosenDark.value = dark.value === systemDark.value ? !dark.value : undefined;
  remember("dark", chosenDark.value ?? null);
}
