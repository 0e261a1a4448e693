import { useSignal } from "@preact/signals";
import { ArrowDown, ArrowUp } from "lucide-preact";
import { useId } from "preact/hooks";
import { t, tc } from "../language/translate";
import type { Field } from "../protocol/types.gen";
import type { Values } from "../sync/session";
import { IconButton } from "../ui/Button";
import { TextField } from "../ui/fields/TextField";
import { announce } from "../ui/messages";
import { answerOf, isLong } from "./answers";
import "./fields.css";

interface Props {
  field: Field;
  answer: unknown;
  onAnswer: (answer: unknown) => void;
  first: boolean;
}

const MOST_RADIO_BUTTONS = 12;

function Text({ field, answer, onAnswer, first }: Props) {
  const text = useSignal("");
  text.value = String(answer);
  return (
    <TextField
      label={field.label}
      value={text}
      onInput={onAnswer}
      required={field.required}
      maxLength={field.max_length}
      multiline={isLong(field)}
      placeholder={field.required ? undefined : t("If you like")}
      autofocus={first}
    />
  );
}

function Count({ field, answer, onAnswer }: Props) {
  return (
    <label class="field-inline">
      <span>
        <span class="field-label">{field.label}</span>{" "}
        <span class="caption">
          {t("{least} to {most}", { least: field.min ?? "", most: field.max ?? "" })}
        </span>
      </span>
      <input
        class="input"
        type="number"
        min={field.min}
        max={field.max}
        required={field.required}
        value={String(answer ?? "")}
        onInput={({ currentTarget: { value } }) => onAnswer(value === "" ? null : Number(value))}
      />
    </label>
  );
}

function Flag({ field, answer, onAnswer }: Props) {
  return (
    <label class="field-flag">
      <input
        type="checkbox"
        checked={answer === true}
        onChange={(event) => onAnswer(event.currentTarget.checked)}
      />
      {field.label}
    </label>
  );
}

function Choice({ field, answer, onAnswer }: Props) {
  const group = useId();
  const offered = field.options ?? [];
  const options =
    field.required || field.default !== undefined
      ? offered
      : [...offered, { value: null, label: tc("no choice", "None") }];
  if (offered.length > MOST_RADIO_BUTTONS) {
    return (
      <label class="field">
        <span class="field-label">{field.label}</span>
        <select
          class="input"
          required={field.required}
          onChange={(event) => onAnswer(offered[event.currentTarget.selectedIndex - 1]?.value ?? null)}
        >
          <option value="">{field.required ? t("Choose one") : tc("no choice", "None")}</option>
          {offered.map(({ value, label }) => (
            <option key={value} selected={value === answer}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <fieldset>
      <legend class="field-label">{field.label}</legend>
      <div class="choices">
        {options.map(({ value, label }) => (
          <label key={value} class="choice">
            <input
              type="radio"
              name={group}
              required={field.required}
              checked={value === (answer ?? null)}
              onChange={() => onAnswer(value)}
            />
            <bdi>{label}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface MoverProps<Item> {
  order: readonly Item[];
  index: number;
  label: string;
  onOrder: (order: Item[]) => void;
}

/** Buttons that move one item of a list up or down. */
export function Mover<Item>({ order, index, label, onOrder }: MoverProps<Item>) {
  function move(to: number, { currentTarget }: MouseEvent) {
    const item = order[index];
    if (item === undefined || to < 0 || to >= order.length) return;
    onOrder(order.toSpliced(index, 1).toSpliced(to, 0, item));
    announce(t("{name} is now number {number}.", { name: label, number: to + 1 }));
    // Moving an element in the document drops its focus.
    requestAnimationFrame(() => (currentTarget as HTMLElement).focus());
  }
  return (
    <>
      <IconButton
        icon={ArrowUp}
        label={t("Move {name} up", { name: label })}
        aria-disabled={index === 0}
        onClick={(event) => move(index - 1, event)}
      />
      <IconButton
        icon={ArrowDown}
        label={t("Move {name} down", { name: label })}
        aria-disabled={index === order.length - 1}
        onClick={(event) => move(index + 1, event)}
      />
    </>
  );
}

function Order({ field, answer, onAnswer }: Props) {
  const order = answer as Array<string | number>;
  return (
    <fieldset>
      <legend class="field-label">{field.label}</legend>
      <ol class="ordering">
        {order.map((value, index) => {
          const label = field.options?.find((option) => option.value === value)?.label ?? "";
          return (
            <li key={value}>
              <b>{index + 1}</b>
              <bdi>{label}</bdi>
              <Mover order={order} index={index} label={label} onOrder={onAnswer} />
            </li>
          );
        })}
      </ol>
    </fieldset>
  );
}

const INPUTS = { text: Text, number: Count, flag: Flag, choice: Choice, order: Order };

interface FieldsProps {
  fields: readonly Field[];
  answers: Values;
  onAnswer: (name: string, answer: unknown) => void;
}

export function Fields({ fields, answers, onAnswer }: FieldsProps) {
  return fields.map((field, index) => {
    const Input = INPUTS[field.kind];
    return (
      <Input
        key={field.name}
        field={field}
        answer={answerOf(field, answers[field.name])}
        onAnswer={(answer) => onAnswer(field.name, answer)}
        first={index === 0}
      />
    );
  });
}
