import { Link2 } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/TextField";
import { areTied, blockedFor, factOf, type Haze, type Props, worded } from "../props";
import type { FactView } from "../view.gen";
import { bondable, pairedWith, picked, putDown } from "./choosing";

/** Why this Fact and the live one tapped just before it, which have no Bond, cannot be given one. */
export function whyUnpaired(session: Haze, fact: FactView): string | undefined {
  const view = session.view.value;
  const first = factOf(view, pairedWith(session));
  if (!first?.rating || bondable(session, first.id, fact.id)) return undefined;
  if (areTied(view, first.id, fact.id)) return undefined;
  return blockedFor(view, fact).establish_bond ?? view.bonding?.no_start;
}

/** The Bond that two taps have begun. It is no dialog, so a third tap just goes on to the next Fact. */
export function Pairing({ session, fact }: Props & { fact: FactView }) {
  const view = session.view.value;
  const prompt = session.prompt("establish_bond");
  const first = factOf(view, pairedWith(session));
  const ends = first && bondable(session, first.id, fact.id);
  if (!prompt || !ends) return null;
  const label = session.stepDraft(prompt, "label");
  const field = prompt.fields.find(({ name }) => name === "label");

  const tie = async () => {
    const outcome = await session.send(prompt.action, { ...ends, label: label.value }, prompt.id);
    if (outcome.ok && picked.peek() === fact.id) putDown();
  };

  return (
    <fieldset class="haze-pairing" aria-label="A new Bond">
      <p>
        <b>Bond with</b> “<bdi>{worded(first.text)}</bdi>”
      </p>
      <TextField
        label={field?.label ?? ""}
        hideLabel
        placeholder="A word or two"
        value={label}
        maxLength={field?.max_length}
        onEnter={tie}
      />
      <Button icon={Link2} aria-busy={session.sending(prompt.action)} onClick={tie}>
        Tie them <span class="caption">you pay 1</span>
      </Button>
    </fieldset>
  );
}
