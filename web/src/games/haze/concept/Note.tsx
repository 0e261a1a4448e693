import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../language/translate";
import type { Prompt } from "../../../protocol/types.gen";
import { TextField } from "../../../ui/fields/TextField";
import type { Props } from "../props";

interface NoteProps extends Props {
  note: string;
  title: string;
  hint: string;
}

/** Sends the note with the words that its writer began from, so that the server can keep what others added. */
function NoteField({ session, note, title, hint, prompt }: NoteProps & { prompt: Prompt }) {
  const saved = session.view.value.concept[note] ?? "";
  const draft = session.stepDraft(prompt, note);
  const was = session.draft(`concept-was:${note}`);
  const text = useSignal(draft.peek() || saved);
  // An empty draft cannot tell a note that was rubbed out from one that was not touched.
  const emptied = useSignal(false);
  const typing = useSignal(false);
  const sending = useRef(false);
  const unsaved = draft.value !== "" || emptied.value;
  const open = Boolean(session.prompt("edit_concept"));

  useLayoutEffect(() => {
    if (unsaved) return;
    text.value = saved;
    was.value = "";
  }, [saved, unsaved]);

  async function save() {
    if (sending.current || !(draft.peek() || emptied.peek()) || !session.prompt("edit_concept")) return;
    const words = text.peek();
    sending.current = true;
    const outcome = await session.send("edit_concept", { [note]: words, was: { [note]: was.peek() } });
    sending.current = false;
    if (!outcome.ok) return;
    if (text.peek() === words) emptied.value = false;
    else {
      was.value = words;
      if (!typing.peek()) save();
    }
  }

  // What was left unsaved during a pause goes out when the pause ends.
  const wasOpen = useRef(open);
  useLayoutEffect(() => {
    if (open && !wasOpen.current && !typing.peek()) save();
    wasOpen.current = open;
  }, [open]);

  function finish() {
    typing.value = false;
    save();
  }

  return (
    <>
      <TextField
        label={title}
        value={text}
        placeholder={hint}
        maxLength={prompt.fields.find((each) => each.name === note)?.max_length}
        multiline
        onEnter={finish}
        onBlur={finish}
        onInput={(now) => {
          if (!unsaved) was.value = saved;
          typing.value = true;
          emptied.value = now === "";
          draft.value = now;
        }}
      />
      {unsaved && (!typing.value || !open) && (
        <p class="haze-changed" role="status">
          {open ? t("Not saved yet") : t("Not saved yet. It will be when play resumes.")}
        </p>
      )}
    </>
  );
}

export function Note(props: NoteProps) {
  const { session, note, title } = props;
  const view = session.view.value;
  // A pause closes the prompt, and must not take the field from under its writer.
  const prompt = useRef<Prompt>(undefined);
  prompt.current = session.prompt("edit_concept") ?? prompt.current;
  return (
    <div class={`card haze-note ${note}`}>
      {prompt.current ? (
        <NoteField {...props} prompt={prompt.current} />
      ) : (
        <div class="field">
          <h3 class="field-label">{title}</h3>
          <p class="input" dir="auto">
            {view.concept[note] || "…"}
          </p>
        </div>
      )}
      {view.changed.includes(note) && <p class="haze-changed">{t("Changed since you bought in")}</p>}
    </div>
  );
}
