import { Handshake, type LucideIcon, MapPin, Package, UserRound } from "lucide-preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { t, tc } from "../../language/translate";
import type { Card } from "../../protocol/types.gen";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields/TextField";
import type { ScreenProps } from "../screens";
import { KIND_NAMES, type Kind } from "./cards";
import { cardDraft, LONGEST_NAME, LONGEST_NOTES } from "./writing";
import "./notebook.css";

export const KINDS = Object.keys(KIND_NAMES) as Kind[];
export const ICONS: Record<Kind, LucideIcon> = {
  person: UserRound,
  place: MapPin,
  thing: Package,
  promise: Handshake,
};

interface Props extends ScreenProps {
  card?: Card;
  onSent?(taken: Promise<boolean>, name: string): void;
  onCancel?(): void;
}

export function CardForm({ session, card, onSent, onCancel }: Props) {
  const draft = cardDraft(session, card);
  const group = useId();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const named = !!draft.name.peek();
    // With a name already there, the keyboard stays down and one tap saves.
    const first = !named ? "input[type=text]" : card ? "textarea" : ":checked";
    form.current?.querySelector<HTMLElement>(first)?.focus();
  }, []);

  function save(event: Event) {
    event.preventDefault();
    const name = draft.name.value.trim();
    if (!name) return;
    const taken = draft.send();
    onSent?.(taken, name);
  }

  function cancel() {
    draft.discard();
    onCancel?.();
  }

  return (
    <form class="stack" ref={form} onSubmit={save}>
      {(!card || card.seq > 0) && (
        <>
          <TextField label={t("Name")} value={draft.name} maxLength={LONGEST_NAME} required />
          <fieldset class="card-kinds" aria-label={t("Kind of card")}>
            {KINDS.map((kind) => {
              const Icon = ICONS[kind];
              return (
                <label key={kind}>
                  <input
                    type="radio"
                    name={group}
                    checked={kind === (draft.kind.value || "person")}
                    onChange={() => (draft.kind.value = kind)}
                  />
                  <Icon size={18} />
                  {t(KIND_NAMES[kind])}
                </label>
              );
            })}
          </fieldset>
        </>
      )}
      <TextField
        label={tc("on a notebook card", "Notes, if you like")}
        value={draft.text}
        maxLength={LONGEST_NOTES}
        multiline
      />
      <div class="form-buttons">
        <Button onClick={cancel}>{t("Cancel")}</Button>
        <Button type="submit" variant="primary">
          {t("Save the card")}
        </Button>
      </div>
    </form>
  );
}
