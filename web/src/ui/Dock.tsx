import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";

export const dockSlot = signal<HTMLElement | null>(null);

/** Puts its children in a phone's dock, above the main action. Where there is no dock they stay in place. */
export function InDock({ children }: { children: ComponentChildren }) {
  return dockSlot.value ? createPortal(children, dockSlot.value) : children;
}
