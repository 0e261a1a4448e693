import { computed, signal } from "@preact/signals";
import { X } from "lucide-preact";
import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/translate";
import { IconButton } from "./Button";
import { useBackCloses } from "./back";
import { Messages } from "./messages";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Only its own buttons close it. */
  locked?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** What every dialog shows beside its close button. At a table, that is Pause. */
export const DialogTools = createContext<ComponentChildren>(null);

const opened = signal<HTMLDialogElement[]>([]);

/** A modal dialog makes the rest of the page inert, so what must reach the player moves into this one. */
export const topmostDialog = computed(() => opened.value.at(-1));

/** A modal dialog, or on a phone a sheet. It is open while it is rendered. Mark a control `data-autofocus` to start there. */
export function Dialog({ title, onClose, wide, locked, class: more = "", children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBackCloses(onClose, !locked);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    // Left alone, the browser would start on the first button, which is Pause.
    (dialog.querySelector<HTMLElement>("[data-autofocus]") ?? dialog.querySelector("h2"))?.focus();
    opened.value = [...opened.peek(), dialog];
    return () => {
      opened.value = opened.peek().filter((each) => each !== dialog);
      dialog.close();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={`dialog ${wide ? "wide" : ""} ${more}`}
      aria-labelledby={heading}
      onCancel={(event) => locked && event.preventDefault()}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onKeyDown={(event) => locked && event.key === "Escape" && event.preventDefault()}
      onMouseDown={(event) => !locked && event.target === ref.current && event.detail < 2 && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        {useContext(DialogTools)}
        {!locked && <IconButton icon={X} label={t("Close")} repeats={false} onClick={onClose} />}
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

export function TopmostMessages() {
  const topmost = topmostDialog.value;
  return topmost ? createPortal(<Messages />, topmost) : <Messages />;
}
