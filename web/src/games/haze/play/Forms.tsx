import { useSignal } from "@preact/signals";
import { Feather, Lightbulb, Lock, PencilLine } from "lucide-preact";
import { PromptForm } from "../../../prompts/PromptForm";
import { request } from "../../../sync/http";
import type { Values } from "../../../sync/session";
import type { FormProps } from "../../../table/screens";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/TextField";
import { factOf, type Props, worded } from "../props";
import { useRewriting } from "../rewriting";
import type { View } from "../view.gen";
import { whyNotNow, writing } from "./choosing";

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

export function BondForm(props: PresetProps) {
  return (
    <>
      <div class="haze-ends">
        <Quoted session={props.session} id={props.preset?.from} />
        <Quoted session={props.session} id={props.preset?.to} />
      </div>
      <p class="caption">This costs 1 of your own Potential.</p>
      <PromptForm {...props} />
    </>
  );
}

export function ObjectionForm(props: PresetProps) {
  return (
    <>
      <Quoted session={props.session} id={props.preset?.fact} />
      <p class="caption">
        Object if it cannot be true beside the other Facts. It costs no turn, and play goes on while the table
        thinks it over.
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
        label="Its new wording"
        {...text}
        maxLength={field?.max_length}
        multiline
        autofocus
        onEnter={submit}
      />
      <p class="caption">This costs no turn. The others can object to the new wording for a round.</p>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="form-buttons">
        <Button variant="primary" aria-busy={session.sending(prompt.action)} onClick={submit}>
          Reword it
        </Button>
      </div>
    </>
  );
}

/** A question to write from, fetched only when asked for. */
function Spark({ session }: Props) {
  const sparks = useSignal<string[]>([]);
  async function another() {
    const [shown, ...rest] = sparks.value;
    const path = `api/tables/${session.table}/sparks`;
    sparks.value = shown
      ? [...rest, shown]
      : await request<{ sparks: string[] }>(path, { token: session.token.value }).then(
          (reply) => reply.sparks,
          () => ["What does nobody here talk about?"],
        );
  }
  return (
    <div class="haze-spark">
      <Button variant="quiet" icon={Lightbulb} repeats onClick={another}>
        {sparks.value.length ? "Another" : "Stuck?"}
      </Button>
      <p class="prose" role="status">
        {sparks.value[0]}
      </p>
    </div>
  );
}

/** It needs no prompt to be open, so that a Fact can be drafted out of turn. */
export function FactDialog({ session }: Props) {
  const view = session.view.value;
  const text = session.draft("establish_fact:text");
  const prompt = session.prompt("establish_fact");
  const problem = useSignal("");
  // The turn can arrive while the player types. Enter must then still keep the draft, not send it.
  const drafting = useSignal(!prompt).value;
  const close = () => {
    writing.value = false;
  };

  async function submit() {
    if (!prompt) return close();
    const outcome = await session.attempt(prompt.action, { text: text.value }, prompt.id);
    if (outcome.ok) close();
    else problem.value = outcome.message;
  }

  return (
    <Dialog class="haze-writing" title={prompt ? "A new Fact" : "Draft your next Fact"} onClose={close}>
      <TextField
        label="One short sentence that is true of this world"
        value={text}
        maxLength={prompt?.fields[0]?.max_length}
        multiline
        autofocus
        onEnter={drafting ? close : submit}
      />
      <Spark session={session} />
      {prompt ? (
        <p class={view.warning ? "haze-warning" : "caption"}>
          {view.warning ||
            `It costs 1 of the ${view.group_potential} in the bowl, and has to fit the other Facts.`}
        </p>
      ) : (
        <p class="haze-reason">
          <Lock size={14} /> {whyNotNow(session) || view.blocked.establish_fact} Only you can see your draft.
        </p>
      )}
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      {prompt && (
        <Button
          variant="primary"
          icon={Feather}
          aria-busy={session.sending("establish_fact")}
          onClick={submit}
        >
          Make it true
        </Button>
      )}
      {(drafting || !prompt) && (
        <Button variant={prompt ? "plain" : "primary"} icon={PencilLine} onClick={close}>
          Keep the draft
        </Button>
      )}
    </Dialog>
  );
}
