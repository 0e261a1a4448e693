import { Flag, Hourglass } from "lucide-preact";
import { t, tn } from "../../../language/translate";
import { Button } from "../../../ui/Button";
import { phone } from "../../../ui/media";
import { factOf, type Haze, nameOf, type Props, worded } from "../props";
import type { ObjectionView } from "../view.gen";
import { ChallengeNotice } from "./Challenge";
import { offered } from "./choosing";
import { reword } from "./Details";
import { Folding } from "./Folding";

function askedAbout(session: Haze, { key }: ObjectionView) {
  return session.prompts.value.find((prompt) => prompt.id.startsWith(`answer:${key}:`));
}

function whoObjects(session: Haze, { objector }: ObjectionView): string {
  return objector === session.you.value
    ? t("You object")
    : t("{name} objects", { name: nameOf(session, objector) });
}

function Objection({ session, objection }: Props & { objection: ObjectionView }) {
  const { reason, votes, majority, turns_left } = objection;
  const fact = factOf(session.view.value, objection.fact);
  const asked = askedAbout(session, objection);
  const upheld = Object.values(votes).filter(Boolean).length;
  if (!fact) return null;
  return (
    <section class="haze-notice" aria-label={t("An objection")}>
      {session.view.value.objections.length > 1 && <h3 class="eyebrow">{whoObjects(session, objection)}</h3>}
      <p class="haze-fact-text haze-clamped" dir="auto">
        {worded(fact.text)}
      </p>
      {reason && <p dir="auto">{t("“{text}”", { text: reason })}</p>}
      <div class="row">
        <p class="caption">
          {majority
            ? t("Upheld by {upheld} of the {majority} needed to withdraw it.", { upheld, majority })
            : t("Between two players this is only advice.")}{" "}
          {tn(turns_left, "It lapses in {count} turn.", "It lapses in {count} turns.")}
        </p>
        {asked && (
          <>
            <Button onClick={() => session.send("answer", { agree: false }, asked.id)}>
              {t("Let it stand")}
            </Button>
            <Button onClick={() => session.send("answer", { agree: true }, asked.id)}>{t("Uphold")}</Button>
          </>
        )}
        {offered(session, "withdraw_fact", fact.id) && (
          <>
            <Button onClick={() => reword(session, fact)}>{t("Reword it")}</Button>
            <Button onClick={() => session.send("withdraw_fact", { fact: fact.id })}>
              {t("Withdraw the Fact")}
            </Button>
          </>
        )}
      </div>
    </section>
  );
}

/** A phone has no room for them beside the Facts, so there they arrive folded. */
function Objections({ session }: Props) {
  const { objections } = session.view.value;
  const [first] = objections;
  const asked = objections.some(
    (each) => askedAbout(session, each) || offered(session, "withdraw_fact", each.fact),
  );
  return (
    <Folding
      icon={Flag}
      title={
        first && objections.length === 1
          ? whoObjects(session, first)
          : tn(objections.length, "{count} objection", "{count} objections")
      }
      gist={worded(factOf(session.view.value, first?.fact)?.text)}
      open={asked && !phone.value}
      asks={asked}
    >
      {objections.map((objection) => (
        <Objection key={objection.fact} session={session} objection={objection} />
      ))}
    </Folding>
  );
}

/** What the whole table should see beside the turn. */
export function Notices({ session }: Props) {
  const { objections, last_turn, ending_suggested } = session.view.value;
  return (
    <>
      {objections.length > 0 && <Objections session={session} />}
      <ChallengeNotice session={session} />
      {last_turn && (
        <p class="haze-warning row">
          <Hourglass size={16} />{" "}
          {t("The last round. {name} has the final turn.", { name: nameOf(session, last_turn) })}
        </p>
      )}
      {ending_suggested && session.prompt("propose_ending") && (
        <div class="haze-warning row">
          {t("Everyone has passed.")}{" "}
          <Button onClick={() => session.send("propose_ending")}>{t("Shall we end here?")}</Button>
        </div>
      )}
    </>
  );
}
