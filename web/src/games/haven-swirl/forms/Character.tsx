import { type Signal, signal } from "@preact/signals";
import { Check, type LucideIcon } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../language/translate";
import type { FormProps } from "../../../table/screens";
import { TextField } from "../../../ui/fields/TextField";
import { SEEKING_ICONS, SPECIALTY_ICONS } from "../icons";
import { fieldOf } from "../moves/parts";
import type { View } from "../view.gen";
import { Form } from "./Form";
import { Tiles } from "./Tiles";

/** A new sheet is kept as drafts. An edit starts from the sheet, and sends a blank to clear a text. */
export function CharacterForm(form: FormProps<View>) {
  const { session, prompt } = form;
  const fresh = prompt.action === "create_character";
  const parts = useMemo(() => {
    const partFor = (name: string, given: unknown) =>
      fresh ? session.stepDraft(prompt, name) : signal(String(given ?? ""));
    return new Map(prompt.fields.map((field) => [field.name, partFor(field.name, field.default)]));
  }, [prompt.id, session.you.value]);

  const tiles = (name: string, label: string, icons: Record<string, LucideIcon>) => (
    <Tiles
      label={label}
      value={parts.get(name) as Signal<string>}
      options={fieldOf(prompt, name)?.options ?? []}
      icons={icons}
    />
  );
  const words = (name: string, label: string, placeholder = t("If you like")) => {
    const [value, maxLength] = [parts.get(name), fieldOf(prompt, name)?.max_length];
    return (
      value && <TextField {...{ label, value, placeholder, maxLength }} multiline={name === "wandering"} />
    );
  };
  return (
    <Form
      {...form}
      values={() => Object.fromEntries([...parts].map(([name, part]) => [name, part.value]))}
      icon={Check}
      button={fresh ? t("That’s me") : t("Save the sheet")}
    >
      {tiles("specialty", t("What are you good at?"), SPECIALTY_ICONS)}
      {tiles("seeking", t("What do you seek?"), SEEKING_ICONS)}
      <div class="haven-naming">
        {words("name", t("Character’s name"), session.seat(session.you.value)?.name)}
        {words("pronouns", t("Pronouns"))}
      </div>
      {words("wandering", t("Why were you wandering?"))}
    </Form>
  );
}
