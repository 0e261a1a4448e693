import { useSignal } from "@preact/signals";
import { t } from "../../../language/translate";
import { PromptForm } from "../../../prompts/PromptForm";
import type { Values } from "../../../sync/session";
import type { FormProps } from "../../../table/screens";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/fields/TextField";
import { factOf, type Props, worded } from "../props";
import { useRewriting } from "../rewriting";
import type { View } from "../view.gen";

type PresetProps = FormProps<View> & { preset?: Values };

function Quoted({ session, id }: Props & { id: unknown }) {
  const fact = factOf(session.view.value, String(id));
  if (!fact) return null;
  return (
    <blockquote class="haze-quoted haze-fact-text" dir="auto">
      {worded(fact.text)}
    </blockquote>
  );
}

export function ObjectionForm(props: PresetProps) {
  return (
    <>
      <Quoted session={props.session} id={props.preset?.fact} />
      <p class="caption">
        {t(
          "Object if it cannot be true beside the other Facts. It costs no turn, and play goes on while the table thinks it over.",
        )}
      </p>
      <PromptForm {...props} />
    </>
  );
}

export function RewordForm({ session, prompt, done, preset }: PresetProps) {
  const fact = String(preset?.fact);
  const saved = factOf(session.view.value, fact)?.text ?? "";
  const text = useRewriting(session.draft(`reword_fact:${fact}`), saved);
  const field = prompt.fields.find(({ name }) => name === "text");
  const problem = useSignal("");

  async function submit() {
    const outcome = await session.attempt(prompt.action, { fact, text: text.value.value });
    if (outcome.ok) done();
    else problem.value = outcome.message;
  }

  return (
    <>
      <Quoted session={session} id={fact} />
      <TextField
        label={t("Its new wording")}
        {...text}
        maxLength={field?.max_length}
        multiline
        autofocus
        onEnter={submit}
      />
      <p class="caption">{t("This costs no turn. The others can object to the new wording for a round.")}</p>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="form-buttons">
        <Button variant="primary" aria-busy={session.sending(prompt.action)} onClick={submit}>
          {t("Reword it")}
        </Button>
      </div>
    </>
  );
}
