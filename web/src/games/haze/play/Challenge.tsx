import { useSignal } from "@preact/signals";
import { Dices, Swords } from "lucide-preact";
import type { Values } from "../../../sync/session";
import type { FormProps } from "../../../table/screens";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Chip } from "../../../ui/Chip";
import { factOf, type Props, worded } from "../props";
import { Dice, total } from "../Tokens";
import type { View } from "../view.gen";

export function ChallengeForm({ session, prompt, done, preset = {} }: FormProps<View> & { preset?: Values }) {
  const view = session.view.value;
  const chosen = useSignal<Values>(preset);
  const sides = prompt.fields.map(({ name, options = [] }) => {
    const { value } = options.find((option) => option.value === chosen.value[name]) ?? options[0] ?? {};
    return { name, options, fact: factOf(view, String(value)) };
  });
  const [own, other] = sides.map((side) => side.fact);
  const chance = view.odds[(own?.strength ?? 0) - (other?.strength ?? 0)] ?? 0;

  async function roll() {
    const outcome = await session.send(prompt.action, { fact: own?.id, against: other?.id }, prompt.id);
    if (outcome.ok) done();
  }

  return (
    <>
      <p>
        <Chip>House rule</Chip> You each roll three dice, and add your Fact’s rating and its best Bond. The
        winner takes a token off the losing Fact and tells what happened, as a new Fact.
      </p>
      {sides.map(({ name, options, fact }, side) => (
        <label key={name} class="field">
          <span class="field-label">{side ? "Against" : "Your Fact"}</span>
          <select
            class="input"
            value={fact?.id}
            onChange={(event) => {
              chosen.value = { ...chosen.value, [name]: event.currentTarget.value };
            }}
          >
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
      <p class="haze-odds" role="status">
        <span>
          <b>{chance.toFixed(1)}%</b> that you win, with +{own?.strength} against +{other?.strength}
        </span>
        <span class="haze-odds-bar" style={{ "--chance": `${chance}%` }} />
      </p>
      <div class="form-buttons">
        <Button variant="primary" icon={Dices} onClick={roll}>
          Roll for it
        </Button>
      </div>
    </>
  );
}

export function ChallengeNotice({ session }: Props) {
  const view = session.view.value;
  const challenge = view.challenge;
  if (!challenge?.open) return null;
  const { seats, facts, strengths, rolls, winner } = challenge;
  return (
    <section class="card haze-notice haze-rolling" aria-label="The Challenge">
      <h3 class="eyebrow">
        <Swords size={16} /> A Challenge {rolls.length > 1 && "· rolled again after a tie"}
      </h3>
      {seats.map((seat, side) => {
        const faces = rolls.at(-1)?.[seat] ?? [];
        const adds = strengths[side] ?? 0;
        return (
          <div key={seat} class="haze-side">
            <Avatar seat={session.seat(seat)} named />
            <bdi class="haze-fact-text">{worded(factOf(view, facts[side])?.text)}</bdi>
            <span class="haze-roll">
              <Dice faces={faces} beat={side} /> +{adds} = <b>{total(faces) + adds}</b>
              <Chip tone={seat === winner ? "win" : "lose"}>{seat === winner ? "Wins" : "Loses"}</Chip>
            </span>
          </div>
        );
      })}
    </section>
  );
}
