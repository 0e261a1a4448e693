/** What this game's moves are made of. */

import { signal } from "@preact/signals";
import { ArrowLeft, Lightbulb } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../language/translate";
import { focusMove } from "../../../prompts/focus";
import { MoveButton, ProseLine } from "../../../prompts/MoveBar";
import type { Prompt, Sparks } from "../../../protocol/types.gen";
import { messageOf, request } from "../../../sync/http";
import type { Values } from "../../../sync/session";
import { useSeatChoice } from "../../../table/seats/choosing";
import { Avatar } from "../../../ui/Avatar";
import { IconButton } from "../../../ui/Button";
import { plan } from "../screenState";
import { putRevealAway } from "../throws/showing";
import { bothNames, type Table } from "../view";

export interface Asked {
  session: Table;
  prompt: Prompt;
}

export function fieldOf(prompt: Prompt, name: string) {
  return prompt.fields.find((field) => field.name === name);
}

export function offered(prompt: Prompt, name: string): string[] {
  return fieldOf(prompt, name)?.options?.map(({ value }) => String(value)) ?? [];
}

/** The drafted choice while it is on offer, or else the field's default or its only option. */
export function chosen({ session, prompt }: Asked, name: string): string {
  const [options, draft] = [offered(prompt, name), session.stepDraft(prompt, name).value];
  if (options.includes(draft)) return draft;
  return String(fieldOf(prompt, name)?.default ?? (options.length === 1 ? options[0] : ""));
}

/** Sends the move with its drafted texts, and with `choices`. It waits until each of those has been made. */
export function Send({
  choices = {},
  ...props
}: Asked & { choices?: Values } & Omit<ComponentProps<typeof MoveButton>, "session">) {
  const { session, prompt } = props;
  const texts = prompt.fields.filter((field) => field.kind === "text");
  const values = () => ({
    ...Object.fromEntries(texts.map(({ name }) => [name, session.stepDraft(prompt, name).value])),
    ...choices,
  });
  return (
    <MoveButton
      disabled={Object.values(choices).includes("")}
      values={values}
      onClick={putRevealAway}
      {...props}
    />
  );
}

/** A question to get a stuck player going, and how many they have asked for. */
const spark = signal({ question: "", asked: 0 });

async function askSpark(session: Table): Promise<void> {
  const { asked } = spark.value;
  const question = await request<Sparks>(`api/tables/${session.table}/sparks`, { token: session.token.value })
    .then(({ sparks }) => sparks[asked % sparks.length] ?? "")
    .catch(messageOf);
  spark.value = { question, asked: asked + 1 };
}

function Spark() {
  useEffect(
    () => () => {
      spark.value = { ...spark.value, question: "" };
    },
    [],
  );
  return (
    <p class="haven-spark prose" aria-live="polite">
      {spark.value.question}
    </p>
  );
}

/** The line for one text of the move. The step's main line has `sparks`. */
export function Line({
  session,
  prompt,
  name,
  label,
  sparks,
}: Asked & { name: string; label?: string; sparks?: boolean }) {
  const field = fieldOf(prompt, name);
  if (!field) return null;
  return (
    <>
      {sparks && <Spark />}
      <ProseLine
        label={label ?? field.label}
        draft={session.stepDraft(prompt, name)}
        maxLength={field.max_length}
      >
        {sparks && <IconButton icon={Lightbulb} label={t("Stuck?")} onClick={() => askSpark(session)} />}
      </ProseLine>
    </>
  );
}

export function Back({ session }: { session: Table }) {
  return (
    <IconButton
      class="haven-back"
      variant="plain"
      icon={ArrowLeft}
      label={t("Back")}
      onClick={() => plan(session, null)}
    />
  );
}

interface ChoiceProps extends Asked {
  name: string;
  label: string;
  /** Shown until the choice is made. */
  blank?: string;
  labelOf?: (value: string) => string;
}

/** Says what has been tapped on the board, and is another way to choose it. */
export function Choice(props: ChoiceProps) {
  const { session, prompt, name, label, blank, labelOf } = props;
  const value = chosen(props, name);
  return (
    <select
      class="input haven-choice"
      aria-label={label}
      data-autofocus={(!value && fieldOf(prompt, name)?.required) || undefined}
      onChange={(event) => {
        session.stepDraft(prompt, name).value = event.currentTarget.value;
      }}
    >
      {!value && <option value="">{blank ?? label}</option>}
      {fieldOf(prompt, name)?.options?.map((option) => (
        <option key={option.value} value={option.value} selected={option.value === value}>
          {labelOf?.(String(option.value)) ?? option.label}
        </option>
      ))}
    </select>
  );
}

/** A character who is chosen by a tap on their seat. */
export function Someone(props: Omit<ChoiceProps, "labelOf">) {
  const { session, prompt, name, label } = props;
  const seat = chosen(props, name);
  useSeatChoice({
    seats: offered(prompt, name),
    chosen: seat,
    purpose: label,
    choose(other) {
      session.stepDraft(prompt, name).value = other;
      requestAnimationFrame(() => focusMove());
    },
  });
  return (
    <>
      <Avatar seat={session.seat(seat)} size={28} />
      <Choice blank={t("Tap their seat")} {...props} labelOf={(other) => bothNames(session, other)} />
    </>
  );
}
