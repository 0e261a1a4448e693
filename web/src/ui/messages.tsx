import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { t } from "../language/translate";
import { withNamesIsolated } from "./text/words";

interface Message {
  id: number;
  text: string;
  stays?: boolean;
}

const toasts = signal<Message[]>([]);
const announcements = signal<Message[]>([]);
let lastId = 0;

function dismiss(id: number): void {
  toasts.value = toasts.value.filter((each) => each.id !== id);
}

/** Shows a sentence for a few seconds or, if it `stays`, until it is dismissed. */
export function toast(text: string, { stays = false } = {}): void {
  const id = ++lastId;
  toasts.value = [...toasts.peek().filter((each) => each.text !== text), { id, text, stays }];
  if (!stays) setTimeout(() => dismiss(id), 4000 + text.length * 40);
}

/** Says a sentence to screen readers only. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-7), { id: ++lastId, text }];
}

/** Drops the short-lived messages, any of which may quote words that have just been withdrawn. */
export function clearToasts(): void {
  announcements.value = [];
  toasts.value = toasts.peek().filter(({ stays }) => stays);
}

export function Messages() {
  return (
    <>
      <div class="toasts" role="alert">
        {toasts.value.map(({ id, text }) => (
          <div key={id} class="toast">
            <p>{withNamesIsolated(text)}</p>
            <button type="button" aria-label={t("Dismiss")} onClick={() => dismiss(id)}>
              <X size={18} />
            </button>
          </div>
        ))}
      </div>
      <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("Announcements")}>
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
