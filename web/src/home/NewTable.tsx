import { useSignal } from "@preact/signals";
import { ArrowRight } from "lucide-preact";
import { useRef } from "preact/hooks";
import { catalogue, t } from "../language/translate";
import { valuesOf } from "../prompts/answers";
import { Fields } from "../prompts/Fields";
import type { GameCard, Sheet } from "../protocol/types.gen";
import { usualColour, usualName } from "../sync/seats/joining";
import type { Values } from "../sync/session";
import { Button } from "../ui/Button";
import { LanguageField } from "../ui/fields/LanguageField";
import { NameField } from "../ui/fields/NameField";
import { PassphraseField } from "../ui/fields/PassphraseField";
import { TextField } from "../ui/fields/TextField";
import { Problem, useRequest } from "../ui/problems";
import { useServer } from "../ui/serverInfo";
import { startTable } from "./start";

/** No stand-in's name begins with its letter, so the initials on the board differ. */
const NAMELESS = "Robin";

export function NewTable({ game, sheet }: { game: GameCard; sheet?: Sheet }) {
  const title = useSignal("");
  const chosenLanguage = useSignal<string>();
  const language = chosenLanguage.value ?? catalogue.value.code;
  const answers = useSignal<Record<string, Values>>({});
  const { run, busy, problem } = useRequest();
  const folded = useRef<HTMLDetailsElement>(null);
  const given = answers.value[game.id] ?? {};

  const start = (trial: boolean) =>
    run(async () => {
      const name = (trial && !usualName.value.trim() && NAMELESS) || usualName.value;
      const player = { name, colour: usualColour.value };
      // A trial has shorter defaults of its own, for the options that were left alone.
      const asked = game.options.filter((option) => !trial || option.name in given);
      const options = valuesOf(asked, given);
      location.assign(
        await startTable({ game, player, trial, title: title.value, options, sheet, language }),
      );
      // Busy until the page is left, and no longer: the browser may bring it back as it was.
      await new Promise((left) => addEventListener("pagehide", left, { once: true }));
    });

  /** The browser can point at a wrong value only if it is in view. */
  function unfold() {
    if (folded.current) folded.current.open = true;
  }

  function tryAlone() {
    const wrong = folded.current?.querySelector<HTMLInputElement>(":is(input, select, textarea):invalid");
    if (wrong) wrong.reportValidity();
    else start(true);
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    start(false);
  }

  return (
    <form class="new-table" onSubmit={onSubmit} aria-busy={busy.value}>
      <div class="stack">
        {useServer()?.passphrase && <PassphraseField label={t("This server’s passphrase")} />}
        <NameField
          name={usualName}
          colour={usualColour.value}
          onColour={(colour) => {
            usualColour.value = colour;
          }}
        />
      </div>
      <div class="new-table-buttons">
        <Button type="submit" variant="primary">
          {t("Start a table")} <ArrowRight size={20} />
        </Button>
        <Button onClick={tryAlone}>{t("Try it alone")}</Button>
      </div>
      <p class="new-table-aside">{t("a quick taste, with two stand-ins")}</p>
      <details class="new-table-options" ref={folded} onInvalidCapture={unfold}>
        <summary>{t("Name the table, or change its options")}</summary>
        <div class="card stack">
          <TextField
            label={t("The table’s name")}
            value={title}
            maxLength={80}
            placeholder={t("If you like")}
          />
          <Fields
            fields={game.options}
            answers={given}
            onAnswer={(name, answer) => {
              answers.value = { ...answers.value, [game.id]: { ...given, [name]: answer } };
            }}
          />
          <LanguageField
            label={t("The table’s language, for everyone")}
            chosen={language}
            onChoose={(code) => (chosenLanguage.value = code)}
          />
        </div>
      </details>
      <Problem text={problem.value} />
    </form>
  );
}
