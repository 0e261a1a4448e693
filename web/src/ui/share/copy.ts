import { toast } from "../messages";

/** Copies a field's text, and says so. Where the browser will not, the text is left selected. */
export async function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement | null,
  copied: string,
  selected: string,
): Promise<void> {
  if (!field) return;
  field.select();
  // Over plain HTTP there is no `navigator.clipboard`.
  const done = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  toast(done ? copied : selected);
}
