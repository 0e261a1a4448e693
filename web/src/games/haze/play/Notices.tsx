import { Flag, Hourglass } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { counted } from "../../../ui/words";
import { factOf, nameOf, type Props, worded } from "../props";
import type { ObjectionView } from "../view.gen";
import { ChallengeNotice } from "./Challenge";
import { offered } from "./choosing";
import { reword } from "./Details";

function Objection({ session, objection }: Props & { objection: ObjectionView }) {
  const { objector, reason, key, votes, majority, turns_left } = objection;
  const fact = factOf(session.view.value, objection.fact);
  const asked = session.prompts.value.find((prompt) => prompt.id.startsWith(`answer:${key}:`));
  const upheld = Object.values(votes).filter(Boolean).length;
  if (!fact) return null;
  return (
    <section class="card haze-notice" aria-label="An objection">
      <h3 class="eyebrow">
        <Flag size={16} />{" "}
        {objector === session.you.value ? "You object" : `${nameOf(session, objector)} objects`}
      </h3>
      <p class="haze-fact-text" dir="auto">
        {worded(fact.text)}
      </p>
      {reason && <p dir="auto">“{reason}”</p>}
      <div class="row">
        <p class="caption">
          {majority
            ? `Upheld by ${upheld} of the ${majority} needed to withdraw it.`
            : "Between two players this is only advice."}{" "}
          It lapses in {counted(turns_left, "turn")}.
        </p>
        {asked && (
          <>
            <Button onClick={() => session.send("answer", { agree: false }, asked.id)}>Let it stand</Button>
            <Button onClick={() => session.send("answer", { agree: true }, asked.id)}>Uphold</Button>
          </>
        )}
        {offered(session, "withdraw_fact", fact.id) && (
          <>
            <Button onClick={() => reword(session, fact)}>Reword it</Button>
            <Button onClick={() => session.send("withdraw_fact", { fact: fact.id })}>
              Withdraw the Fact
            </Button>
          </>
        )}
      </div>
    </section>
  );
}

/** What the whole table should see beside the turn. */
export function Notices({ session }: Props) {
  const { objections, last_turn, ending_suggested } = session.view.value;
  return (
    <>
      {objections.map((objection) => (
        <Objection key={objection.fact} session={session} objection={objection} />
      ))}
      <ChallengeNotice session={session} />
      {last_turn && (
        <p class="haze-warning row">
          <Hourglass size={16} /> The last round. {nameOf(session, last_turn)} has the final turn.
        </p>
      )}
      {ending_suggested && session.prompt("propose_ending") && (
        <div class="haze-warning row">
          Everyone has passed.{" "}
          <Button onClick={() => session.send("propose_ending")}>Shall we end here?</Button>
        </div>
      )}
    </>
  );
}
