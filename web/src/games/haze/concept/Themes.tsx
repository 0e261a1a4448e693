import { useSignal } from "@preact/signals";
import { Minus, Pencil, Plus } from "lucide-preact";
import { t, tn } from "../../../language/translate";
import type { Values } from "../../../sync/session";
import { openPrompt } from "../../../table/panels";
import type { FormProps } from "../../../table/screens";
import { Button, IconButton } from "../../../ui/Button";
import { TextField } from "../../../ui/fields/TextField";
import { type Haze, type Props, worded } from "../props";
import { useRewriting } from "../rewriting";
import type { View } from "../view.gen";

export function freeSlot(view: View): number | undefined {
  return [1, 2].find((slot) => !view.themes.some((theme) => theme.slot === slot));
}

export function editTheme(session: Haze, slot: number): void {
  const prompt = session.prompt("set_theme");
  if (prompt) openPrompt(prompt, { slot });
}

export function Themes({ session }: Props) {
  const view = session.view.value;
  const open = Boolean(session.prompt("set_theme"));
  const free = freeSlot(view);
  return (
    <section class="card haze-themes" aria-label={t("Themes")}>
      <h3 class="eyebrow">{t("Our themes")}</h3>
      <div class="row">
        {view.themes.map(({ slot, name, cost }) => (
          <Button key={slot} variant="soft" disabled={!open} onClick={() => editTheme(session, slot)}>
            <bdi class="haze-theme">{worded(name)}</bdi> {t("{cost} each", { cost })}
            {open && <Pencil size={14} />}
          </Button>
        ))}
        {open && free && (
          <Button class="haze-add" icon={Plus} onClick={() => editTheme(session, free)}>
            {t("Add a theme")}
          </Button>
        )}
      </div>
      {!view.themes.length && (
        <p class="caption">{t("A word that the story keeps coming back to. You need one.")}</p>
      )}
    </section>
  );
}

export function ThemeForm({ session, prompt, done, preset }: FormProps<View> & { preset?: Values }) {
  const slot = Number(preset?.slot ?? 1);
  const current = () => session.view.value.themes.find((each) => each.slot === slot);
  // The theme as this player found it. The server changes only what differs from that.
  const found = useSignal(current());
  const theme = found.value;
  const [named, priced] = ["name", "cost"].map((name) => prompt.fields.find((field) => field.name === name));
  const { value: name, onInput } = useRewriting(
    session.stepDraft(prompt, "name", String(theme?.id ?? "new")),
    (theme && current()?.name) ?? "",
  );
  const cost = useSignal(theme?.cost ?? Number(priced?.default));
  const problem = useSignal("");

  async function send(action: string, values: Values) {
    const outcome = await session.attempt(action, values);
    if (outcome.ok) return done();
    problem.value = outcome.message;
    if (theme && outcome.code === "changed_meanwhile") {
      if (cost.value === theme.cost) cost.value = current()?.cost ?? theme.cost;
      found.value = current();
    }
  }

  function step(by: number) {
    cost.value = Math.min(Math.max(cost.value + by, priced?.min ?? 0), priced?.max ?? 0);
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const was = theme ? { name: theme.name, cost: theme.cost } : { name: "" };
        send(prompt.action, { slot, name: name.value, cost: cost.value, was });
      }}
    >
      <TextField
        label={t("The theme")}
        value={name}
        onInput={onInput}
        placeholder={t("Debt, Home, Revenge…")}
        maxLength={named?.max_length}
        required
        autofocus
      />
      <fieldset class="haze-stepper">
        <legend class="field-label">{t("How much it matters")}</legend>
        <IconButton variant="plain" icon={Minus} label={t("Cheaper")} onClick={() => step(-1)} />
        <output>{tn(cost.value, "{count} token each", "{count} tokens each")}</output>
        <IconButton variant="plain" icon={Plus} label={t("Dearer")} onClick={() => step(1)} />
      </fieldset>
      <p class="caption">
        {t(
          "Everyone pays this from their own tokens as play begins. Anyone else who is all in steps back by one, to look at the change.",
        )}
      </p>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      <div class="form-buttons">
        {theme && session.prompt("drop_theme") && (
          <Button onClick={() => send("drop_theme", { slot })}>{t("Drop this theme")}</Button>
        )}
        <Button type="submit" variant="primary">
          {t("Set the theme")}
        </Button>
      </div>
    </form>
  );
}
