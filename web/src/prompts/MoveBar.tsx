/** A move that is made where the player is looking, with no dialog: a line for prose, and buttons that send it. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { t, tc } from "../language/translate";
import type { Prompt } from "../protocol/types.gen";
import type { Session, Values } from "../sync/session";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields/TextField";
import { useFocusFollows } from "./focus";
import "./move-bar.css";

interface MoveBarProps {
  /** Changes whenever the controls do, such as a prompt's id. Keep the bar rendered between steps, if empty. */
  step: string;
  class?: string;
  children?: ComponentChildren;
}

/** The keyboard follows each step: to the control marked `data-autofocus`, or else to the main button. */
export function MoveBar({ step, class: more = "", children }: MoveBarProps) {
  const bar = useRef<HTMLFieldSetElement>(null);
  useFocusFollows(bar, step);
  return (
    <fieldset
      ref={bar}
      class={`move-bar ${more}`}
      aria-label={tc("the controls", "Your move")}
      tabIndex={-1}
      onKeyDown={typeInLine}
    >
      {children}
    </fieldset>
  );
}

/** A letter typed on a button begins the prose. */
function typeInLine(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const typed = [...event.key].length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey;
  if (typed && event.target instanceof HTMLButtonElement)
    event.currentTarget.querySelector("textarea")?.focus();
}

interface ProseLineProps {
  label: string;
  /** Usually `session.stepDraft(prompt, field)`. */
  draft: Signal<string>;
  maxLength?: number;
  /** The words are the move itself. */
  required?: boolean;
  /** A small button at the line's end, while it is empty. */
  children?: ComponentChildren;
}

/** Optional words, in a line that grows. Enter presses the main button or, if there are several, goes to the first. */
export function ProseLine({ label, draft, maxLength, required, children }: ProseLineProps) {
  const line = useRef<HTMLDivElement>(null);
  function onEnter() {
    const [main, other] = line.current?.closest(".move-bar")?.querySelectorAll<HTMLElement>(".primary") ?? [];
    main?.focus();
    if (!other) main?.click();
  }
  return (
    <div ref={line} class={draft.value ? "prose-line written" : "prose-line"}>
      <TextField
        label={required ? label : t("{label} (optional)", { label })}
        hideLabel
        multiline
        placeholder={label}
        value={draft}
        maxLength={maxLength}
        onEnter={onEnter}
      />
      {!draft.value && children}
    </div>
  );
}

interface MoveButtonProps extends Omit<ComponentProps<typeof Button>, "values"> {
  session: Session;
  prompt: Prompt;
  /** Is called at the press, so that it has the prose as it then stands. Blank texts are left out. */
  values?: () => Values;
}

/** Answers a prompt with one press. It is a main button unless it has another `variant`. */
export function MoveButton({ session, prompt, values, onClick, ...rest }: MoveButtonProps) {
  const sending = session.sending(prompt.action);
  function send(event: MouseEvent) {
    const lines =
      (event.currentTarget as HTMLElement).closest(".move-bar")?.querySelectorAll("textarea") ?? [];
    if (sending || ![...lines].every((line) => line.reportValidity())) return;
    const given = Object.entries(values?.() ?? {}).map(([name, value]) => [
      name,
      typeof value === "string" ? value.trim() : value,
    ]);
    void session.send(
      prompt.action,
      Object.fromEntries(given.filter(([, value]) => value !== "")),
      prompt.id,
    );
    onClick?.(event);
  }
  return <Button variant="primary" aria-busy={sending} {...rest} onClick={send} />;
}
