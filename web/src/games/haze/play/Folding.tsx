import { useSignal } from "@preact/signals";
import { ChevronDown, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useBackCloses } from "../../../ui/back";
import { phone } from "../../../ui/media";

interface Props {
  icon: LucideIcon;
  title: string;
  /** Follows the title while it is folded. */
  gist: string;
  /** Until the player has folded or unfolded it. */
  open: boolean;
  /** It wants something of this player. */
  asks?: boolean;
  children: ComponentChildren;
}

/** A notice that folds to one line. Unfolded on a phone, it has the board's place. */
export function Folding({ icon: Icon, title, gist, asks, children, ...initially }: Props) {
  const toggled = useSignal<boolean | null>(null);
  const open = toggled.value ?? initially.open;
  function toggle(event?: Event) {
    event?.preventDefault();
    toggled.value = !open;
  }
  useBackCloses(toggle, open && phone.value);
  return (
    <details class="card haze-folding" open={open} data-asks={asks}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control */}
      <summary onClick={toggle}>
        <Icon size={16} />
        <b>{title}</b>
        <bdi>{!open && gist}</bdi>
        <ChevronDown size={18} />
      </summary>
      {children}
    </details>
  );
}
