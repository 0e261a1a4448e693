import type { Signal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { language, tn } from "../../language/translate";
import { plainText } from "../text/plainText";

interface Props {
  label: string;
  /** Pass a draft of the session to keep the text through a reload. */
  value: Signal<string>;
  hideLabel?: boolean;
  placeholder?: string;
  /** More can be typed or pasted, and is kept, but cannot be sent. */
  maxLength?: number;
  required?: boolean;
  /** Room for a paragraph. Enter starts a new line unless there is an `onEnter`; Ctrl+Enter sends the form. */
  multiline?: boolean;
  /** Take the focus when the dialog that holds this opens. */
  autofocus?: boolean;
  class?: string;
  onEnter?: () => void;
  onInput?: (text: string) => void;
  onBlur?: () => void;
}

/** Safari ends the composition before it reports the Enter that picked a candidate, but marks that key 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

type Input = HTMLInputElement | HTMLTextAreaElement;

/** What a field holds, once any pasted control codes are out of it. The caret keeps its place. */
export function typedInto(input: Input): string {
  const plain = (text: string) =>
    input instanceof HTMLInputElement ? plainText(text).replaceAll("\n", " ") : plainText(text);
  if (plain(input.value) !== input.value) {
    const caret = plain(input.value.slice(0, input.selectionEnd ?? undefined)).length;
    input.value = plain(input.value);
    input.setSelectionRange(caret, caret);
  }
  return input.value;
}

/** The `maxlength` attribute would cut a paste short in silence. Like the server, this counts code points. */
function tooLong(text: string, most = Number.POSITIVE_INFINITY): string {
  const length = [...text].length;
  if (length <= most) return "";
  return tn(
    length,
    "This has {count} character. Shorten it to {most}.",
    "This has {count} characters. Shorten it to {most}.",
    { most: most.toLocaleString(language.value) },
  );
}

function fitHeight(box: HTMLTextAreaElement): void {
  const field = box.parentElement;
  if (!field || !box.clientWidth) return;
  // The field keeps its height while the box is measured, or the panel around it would lose its place.
  field.style.minHeight = `${field.offsetHeight}px`;
  box.style.height = "";
  if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  field.style.minHeight = "";
}

/** Makes a text box as high as its text. Few versions of Safari and Firefox have CSS's `field-sizing`. */
function useGrowing(text: string) {
  const ref = useRef<HTMLTextAreaElement | null>(null);
  useLayoutEffect(() => {
    if (ref.current) fitHeight(ref.current);
  }, [text]);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const resized = new ResizeObserver(() => requestAnimationFrame(() => fitHeight(box)));
    resized.observe(box);
    return () => resized.disconnect();
  }, []);
  return ref;
}

export function TextField(props: Props) {
  const { label, value, multiline, onEnter } = props;
  const id = useId();
  const problem = tooLong(value.value, props.maxLength);
  const box = useGrowing(value.value);

  function onKeyDown(event: KeyboardEvent & { currentTarget: Input }) {
    if (event.key !== "Enter" || isComposing(event)) return;
    const sends = !multiline || event.ctrlKey || event.metaKey || (onEnter && !event.shiftKey);
    if (!sends) return;
    event.preventDefault();
    if (event.repeat || problem) return;
    if (onEnter) onEnter();
    else event.currentTarget.form?.requestSubmit();
  }

  const shared = {
    id,
    dir: "auto" as const,
    value: value.value,
    placeholder: props.placeholder,
    ref(input: Input | null) {
      input?.setCustomValidity(problem);
      box.current = input instanceof HTMLTextAreaElement ? input : null;
    },
    "aria-invalid": problem ? true : undefined,
    "aria-describedby": problem ? `${id}-problem` : undefined,
    required: props.required,
    autocomplete: "off",
    "data-autofocus": props.autofocus || undefined,
    onKeyDown,
    onBlur: props.onBlur,
    onInput(event: { currentTarget: Input }) {
      value.value = typedInto(event.currentTarget);
      props.onInput?.(value.value);
    },
  };
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id} class={props.hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {problem && (
        <p id={`${id}-problem`} class="caption problem">
          {problem}
        </p>
      )}
      {multiline ? (
        <textarea {...shared} class={onEnter ? "input" : "input tall"} rows={onEnter ? 1 : 3} />
      ) : (
        <input {...shared} class="input" type="text" />
      )}
    </div>
  );
}
