import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { recall, remember } from "../storage/stored";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const current = signal(list.matches);
  list.addEventListener("change", () => {
    current.value = list.matches;
  });
  return current;
}

/** The one-column layout, with a dock. Stylesheets use the same query. */
export const phone = matches("(width < 900px)");
export const wide = matches("(width >= 1240px)");
export const reducedMotion = matches("(prefers-reduced-motion: reduce)");

const systemDark = matches("(prefers-color-scheme: dark)");
const chosenDark = signal(recall<boolean>("dark"));
export const dark = computed(() => chosenDark.value ?? systemDark.value);

/** Choosing what the system already has goes back to following the system. */
export function toggleDark(): void {
  chosenDark.value = dark.value === systemDark.value ? !dark.value : undefined;
  remember("dark", chosenDark.value ?? null);
}
