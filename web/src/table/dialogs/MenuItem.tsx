import { useSignal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../language/translate";
import type { Session, Values } from "../../sync/session";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/messages";
import { closePanel } from "../panels";
import "./dialogs.css";

interface Props {
  icon: LucideIcon;
  label: string;
  note?: string;
  /** A link to open in a new tab. */
  href?: string;
  /** The words of a second button, for what is hard to undo. */
  confirm?: string;
  onPick?: () => void;
}

export function MenuItem({ icon: Icon, label, note, href, confirm, onPick }: Props) {
  const asking = useSignal(false);
  const question = useRef<HTMLDivElement>(null);
  useEffect(() => question.current?.querySelector("button")?.focus(), [asking.value]);
  const ask = (on: boolean) => {
    asking.value = on;
  };
  const words = (
    <>
      <Icon size={20} />
      <span>
        <b>{label}</b> {note && <span class="caption">{note}</span>}
      </span>
    </>
  );
  if (href) {
    return (
      <a class="button quiet menu-item" href={href} target="_blank" rel="noreferrer">
        {words}
      </a>
    );
  }
  return (
    <>
      <Button variant="quiet" class="menu-item" onClick={confirm ? () => ask(!asking.value) : onPick}>
        {words}
      </Button>
      {asking.value && (
        <div class="form-buttons menu-confirm" ref={question}>
          <Button onClick={() => ask(false)}>{t("Not now")}</Button>
          <Button variant="primary" onClick={onPick}>
            {confirm}
          </Button>
        </div>
      )}
    </>
  );
}

/** Closes the menu and sends a command. `said` confirms one whose effect is not in plain sight. */
export async function pick(session: Session, action: string, values?: Values, said?: string): Promise<void> {
  closePanel();
  const outcome = await session.command(action, values);
  if (outcome.ok && said) toast(said);
}
