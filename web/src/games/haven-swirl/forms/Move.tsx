/** What this game's forms have in common. Choices are drafts too, so a half-filled form outlasts a reload. */

import { type Signal, useSignal } from "@preact/signals";
import { Feather, Lightbulb, type LucideIcon, Mic } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Field } from "../../../protocol/types.gen";
import { messageOf, request } from "../../../sync/http";
import type { Values } from "../../../sync/session";
import type { FormProps } from "../../../table/screens";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/TextField";
import { putRevealAway, restoreFocus } from "../screenState";
import { describe } from "../terms";
import type { View } from "../view.gen";
import type { Tile } from "./Tiles";

export type Form = FormProps<View>;

export function fieldOf({ prompt }: Form, name: string): Field | undefined {
  return prompt.fields.find((field) => field.name === name);
}

export function draftOf({ session, prompt }: Form, name: string): Signal<string> {
  return session.stepDraft(prompt, name);
}

export function tilesOf(
  form: Form,
  name: string,
  more: (value: string) => Partial<Tile> = () => ({}),
): Tile[] {
  const options = fieldOf(form, name)?.options ?? [];
  return options.map(({ value, label }) => ({ value: String(value), label, ...more(String(value)) }));
}

/** A tile for each seat that a field offers. */
export function seatTiles(form: Form, name: string): Tile[] {
  const { session } = form;
  return tilesOf(form, name, (seat) => {
    const character = session.view.value.characters[seat];
    const about = character && [character.name, describe(character)].filter(Boolean).join(" · ");
    return { picture: <Avatar seat={session.seat(seat)} size={30} />, about };
  });
}

interface MoveProps {
  form: Form;
  /** By default, the drafts of the prompt's fields. */
  values?: () => Values;
  button: string;
  icon?: LucideIcon;
  children: ComponentChildren;
}

export function drafted(form: Form, but: string[] = []): Values {
  const given = form.prompt.fields.map(({ name }) => [name, draftOf(form, name).value.trim()] as const);
  return Object.fromEntries(given.filter(([name, value]) => value && !but.includes(name)));
}

export function Move({ form, values = () => drafted(form), button, icon, children }: MoveProps) {
  const { session, prompt, done } = form;
  const open = session.prompts.value.some((each) => each.id === prompt.id);
  return (
    <form
      class="haven-form"
      onSubmit={(event) => {
        event.preventDefault();
        const sent = session.send(prompt.action, values(), prompt.id);
        putRevealAway();
        done();
        void sent.then(restoreFocus);
      }}
    >
      {children}
      {!open && (
        <p class="caption" role="status">
          {session.paused.value ? "The game is paused." : "Play has moved on."} What you wrote is kept.
        </p>
      )}
      <div class="haven-form-foot">
        {prompt.fields.some((field) => field.kind === "text") && <Spark form={form} />}
        <Button type="submit" variant="primary" icon={icon} disabled={!open}>
          {button}
        </Button>
      </div>
    </form>
  );
}

/** A move that is mostly told. With nothing typed, its button says that it was told aloud. */
export function Told({ form, children }: { form: Form; children: ComponentChildren }) {
  const typed = draftOf(form, "story").value.trim() !== "";
  return (
    <Move form={form} button={typed ? "Add to the story" : "We said it aloud"} icon={typed ? Feather : Mic}>
      {children}
    </Move>
  );
}

interface WordsProps {
  form: Form;
  name: string;
  label?: string;
  placeholder?: string;
  value?: Signal<string>;
  autofocus?: boolean;
}

export function Words({ form, name, label, value, ...rest }: WordsProps) {
  const field = fieldOf(form, name);
  if (!field) return null;
  return (
    <TextField
      label={`${label ?? field.label} (optional)`}
      value={value ?? draftOf(form, name)}
      maxLength={field.max_length}
      multiline={(field.max_length ?? 0) >= 1000}
      {...rest}
    />
  );
}

/** One question at a time, without leaving the form. */
function Spark({ form: { session } }: { form: Form }) {
  const asked = useSignal(0);
  const question = useSignal("");
  async function next() {
    try {
      const { sparks } = await request<{ sparks: string[] }>(`api/tables/${session.table}/sparks`, {
        token: session.token.value,
      });
      question.value = sparks[asked.value++ % sparks.length] ?? "";
    } catch (error) {
      question.value = messageOf(error);
    }
  }
  return (
    <>
      <p class="haven-spark prose" aria-live="polite">
        {question.value}
      </p>
      <Button variant="quiet" icon={Lightbulb} repeats onClick={next}>
        {question.value ? "Another" : "Stuck?"}
      </Button>
    </>
  );
}
