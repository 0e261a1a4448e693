import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../../../language/translate";
import type { Values } from "../../../sync/session";
import type { FormProps } from "../../../table/screens";
import { Button } from "../../../ui/Button";
import type { View } from "../view.gen";
import "../../../prompts/fields.css";
import "./forms.css";

interface Props extends FormProps<View> {
  values?: () => Values;
  button: string;
  icon: LucideIcon;
  children: ComponentChildren;
}

/** The few moves that need more room than the move bar has. */
export function Form({ session, prompt, done, values, button, icon, children }: Props) {
  const open = session.prompts.value.some((each) => each.id === prompt.id);
  return (
    <form
      class="haven-form"
      onSubmit={(event) => {
        event.preventDefault();
        void session.send(prompt.action, values?.(), prompt.id);
        done();
      }}
    >
      {children}
      {!open && (
        <p class="caption" role="status">
          {session.paused.value
            ? t("The game is paused. What you wrote is kept.")
            : t("Play has moved on. What you wrote is kept.")}
        </p>
      )}
      <div class="form-buttons">
        <Button type="submit" variant="primary" icon={icon} disabled={!open}>
          {button}
        </Button>
      </div>
    </form>
  );
}
