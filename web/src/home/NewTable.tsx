import { useSignal } from "@preact/signals";
import { ArrowRight } from "lucide-preact";
import { valuesOf } from "../prompts/answers";
import { Fields } from "../prompts/Fields";
import type { GameCard } from "../protocol/types.gen";
import { messageOf, url } from "../sync/http";
import { usualColour, usualName } from "../sync/joining";
import type { Values } from "../sync/session";
import { Button } from "../ui/Button";
import { NameField } from "../ui/NameField";
import { PassphraseField } from "../ui/PassphraseField";
import { useServer } from "../ui/serverInfo";
import { TextField } from "../ui/TextField";
import { startTable } from "./start";

/** No stand-in's name begins with its letter, so the initials on the board differ. */
const NAMELESS = "Robin";

export function NewTable({ game }: { game: GameCard }) {
  const title = useSignal("");
  const answers = useSignal<Record<string, Values>>({});
  const problem = useSignal("");
  const busy = useSignal(false);
  const given = answers.value[game.id] ?? {};

  function rest() {
    busy.value = false;
  }

  async function start(trial: boolean) {
    if (busy.value) return;
    busy.value = true;
    problem.value = "";
    const player = {
      name: (trial && !usualName.value.trim() && NAMELESS) || usualName.value,
      colour: usualColour.value,
    };
    try {
      const table = await startTable({
        game,
        player,
        trial,
        title: title.value,
        options: valuesOf(game.options, given),
      });
      // The browser may bring this page back as it was left.
      addEventListener("pagehide", rest, { once: true });
      location.assign(url(`t/${table}`));
    } catch (error) {
      problem.value = messageOf(error);
      rest();
    }
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    start(false);
  }

  return (
    <form class="new-table" onSubmit={onSubmit} aria-busy={busy.value}>
      <div class="stack">
        {useServer()?.passphrase && <PassphraseField label="This server’s passphrase" />}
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
          Start a table <ArrowRight size={20} />
        </Button>
        <Button onClick={() => start(true)}>Try it alone</Button>
      </div>
      <p class="new-table-aside">a quick taste, with two stand-ins</p>
      <details class="new-table-options">
        <summary>Name the table, or change its options</summary>
        <div class="card stack">
          <TextField label="The table’s name" value={title} maxLength={80} placeholder="If you like" />
          <Fields
            fields={game.options}
            answers={given}
            onAnswer={(name, answer) => {
              answers.value = { ...answers.value, [game.id]: { ...given, [name]: answer } };
            }}
          />
        </div>
      </details>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
    </form>
  );
}
