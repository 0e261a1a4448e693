import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../language/translate";
import { isComposing } from "../../../ui/fields/TextField";
import { toast } from "../../../ui/messages";
import type { Editor } from "../../input/editor";
import { toolSettings } from "../../input/tools";
import { inkOf } from "../../model/art";
import { clamp } from "../../model/geometry";

const LONGEST = 120;

/** A label being typed, where it will stand. */
export function LabelInput({ editor }: { editor: Editor }) {
  const ref = useRef<HTMLInputElement>(null);
  const { camera } = editor.stage;
  const place = editor.writing.value;
  const old = place?.name ? editor.marks.drawing(editor.marks.current(place.name)) : null;
  const draft = editor.session.draft("map-label");

  useLayoutEffect(() => {
    if (old) draft.value = old.text ?? "";
    ref.current?.focus({ preventScroll: true });
  }, [place]);
  if (!place) return null;

  const finish = (keep: boolean) => {
    if (keep) editor.write(draft.peek());
    editor.writing.value = null;
    draft.value = "";
  };
  const keyDown = (event: KeyboardEvent) => {
    if (isComposing(event)) return;
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    finish(event.key === "Enter");
    ref.current?.parentElement?.querySelector<HTMLElement>(".map-surface")?.focus({ preventScroll: true });
  };
  const pasted = ({
    currentTarget: field,
    clipboardData,
  }: ClipboardEvent & { currentTarget: HTMLInputElement }) => {
    const kept = field.value.length - ((field.selectionEnd ?? 0) - (field.selectionStart ?? 0));
    if (kept + (clipboardData?.getData("text").trim().length ?? 0) > LONGEST) {
      toast(
        t("A label holds {most} characters, so the end of what you pasted was left out.", { most: LONGEST }),
      );
    }
  };
  const view = camera.view.value;
  const { x, y } = camera.toFrame(place, view);
  return (
    <input
      ref={ref}
      class="map-label-input"
      aria-label={t("Label")}
      placeholder={t("Name it")}
      dir="auto"
      autocomplete="off"
      enterkeyhint="done"
      maxLength={LONGEST}
      value={draft.value}
      style={{
        left: `${clamp(x, 110, camera.width - 110)}px`,
        top: `${clamp(y, 28, camera.height - 28)}px`,
        fontSize: `${clamp((old?.width ?? toolSettings.value.sizes.label) * view.scale, 20, 44)}px`,
        borderColor: inkOf(old ? old.colour : toolSettings.value.colour).line,
      }}
      onInput={(event) => {
        draft.value = event.currentTarget.value;
      }}
      onKeyDown={keyDown}
      onPaste={pasted}
      // Going to another window is not finishing.
      onBlur={() => document.hasFocus() && finish(true)}
    />
  );
}
