import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "onClick" | "role"> {
  /** `primary` is the screen's one ember button. */
  variant?: "primary" | "plain" | "soft" | "quiet";
  icon?: LucideIcon;
  class?: string;
  /** Count every tap of a quick run, as a stepper does. */
  repeats?: boolean;
  onClick?: (event: MouseEvent) => void;
}

export function Button({ variant = "plain", icon: Icon, repeats, onClick, children, ...rest }: Props) {
  // The server can answer between the halves of a double tap, and the second would then make the next move.
  const click = (event: MouseEvent) =>
    event.detail > 1 && !repeats ? event.preventDefault() : onClick?.(event);
  // So would an Enter that is held down, since the focus goes on to the next step's button.
  const keyDown = (event: KeyboardEvent) =>
    event.key === "Enter" && event.repeat && !repeats && event.preventDefault();
  return (
    <button
      type="button"
      onKeyDown={keyDown}
      {...rest}
      class={`button ${variant} ${rest.class ?? ""}`}
      onClick={click}
    >
      {Icon && <Icon size={variant === "primary" ? 20 : 18} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="quiet"
      repeats
      aria-label={label}
      title={label}
      {...rest}
      class={`icon-only ${rest.class ?? ""}`}
    />
  );
}
