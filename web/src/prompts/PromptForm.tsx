import { useSignal } from "@preact/signals";
import { EyeOff, Mic } from "lucide-preact";
import { t } from "../language/translate";
import type { Values } from "../sync/session";
import { Button } from "../ui/Button";
import { Problem } from "../ui/problems";
import type { FormProps } from "../ui/props";
import { isProse, valuesOf } from "./answers";
import { Fields } from "./Fields";

/** The form that any prompt can be answered with. Fields that `preset` answers are not asked. */
export function PromptForm({ session, prompt, done, preset = {} }: FormProps & { preset?: Values }) {
  const problem = useSignal("");
  // A secret answer is never written to storage, where the next player at this device would find it.
  const secret = useSignal("");
  const picks = prompt.sealed ? secret : session.draft(`picks:${prompt.action}`);
  const [pickedFor, picked = {}]: [string?, Values?] = JSON.parse(picks.value || "[]");

  const fields = prompt.fields.filter((field) => !(field.name in preset));
  const draft = (name: string) => session.stepDraft(prompt, name, Object.values(preset).join());
  const emptied = useSignal<string[]>([]);
  const answers: Values = pickedFor === prompt.id ? { ...picked } : {};
  const drafted = fields.filter(({ kind }) => kind === "text" && !prompt.sealed).map(({ name }) => name);
  for (const name of drafted) {
    answers[name] = draft(name).value || (emptied.value.includes(name) ? "" : undefined);
  }

  function onAnswer(name: string, answer: unknown) {
    if (drafted.includes(name)) {
      draft(name).value = String(answer);
      if (answer === "") emptied.value = [...emptied.value, name];
    } else {
      picks.value = JSON.stringify([prompt.id, { ...(pickedFor === prompt.id && picked), [name]: answer }]);
    }
  }

  async function submit(event: Event) {
    event.preventDefault();
    problem.value = "";
    const values = { ...valuesOf(fields, answers), ...preset };
    const outcome = await session.attempt(prompt.action, values, prompt.id);
    if (outcome.ok) {
      picks.value = "";
      done();
    } else problem.value = outcome.message;
  }

  const sending = session.sending(prompt.action);
  const open = sending || session.prompts.value.some((each) => each.id === prompt.id);
  const prose = fields.filter(isProse);
  const unwritten = prose.length > 0 && prose.every((field) => !answers[field.name]);
  return (
    <form class="stack" onSubmit={submit}>
      <Fields fields={fields} answers={answers} onAnswer={onAnswer} />
      {prompt.sealed && (
        <p class="caption row">
          <EyeOff size={16} /> {t("Hidden from the others until the reveal.")}
        </p>
      )}
      <Problem text={problem.value} />
      {!open && (
        <p class="caption" role="status">
          {session.paused.value ? t("The game is paused.") : t("Play has moved on.")}{" "}
          {t("What you wrote is kept here.")}
        </p>
      )}
      {sending && !session.online.value && (
        <p class="caption" role="status">
          {t("You are offline. This move is kept, and goes as soon as it can.")}
        </p>
      )}
      <div class="form-buttons">
        {unwritten && (
          <Button type="submit" variant="soft" icon={Mic} disabled={!open}>
            {t("We said it aloud")}
          </Button>
        )}
        <Button type="submit" variant="primary" disabled={!open} aria-busy={sending}>
          {prompt.title}
        </Button>
      </div>
    </form>
  );
}
