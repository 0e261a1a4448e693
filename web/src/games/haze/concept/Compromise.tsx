import { Check, Handshake, Lock } from "lucide-preact";
import { t, tc, tn } from "../../../language/translate";
import { PromptForm } from "../../../prompts/PromptForm";
import type { Question } from "../../../protocol/types.gen";
import { openPrompt } from "../../../table/panels";
import type { FormProps } from "../../../table/screens";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { rich } from "../../../ui/text/rich";
import { type Haze, nameOf, type Props } from "../props";
import type { View } from "../view.gen";

export function openQuestion(session: Haze): Question | undefined {
  return session.questions.value.find((question) => question.action === "propose_compromise");
}

function Pools({ session, question }: Props & { question?: Question }) {
  const pools = session.view.value.compromise;
  if (!pools) return null;
  return (
    <>
      <p>
        {rich(t("The bowl would start with {tokens} of Group Potential."), {
          tokens: <b>{tn(pools.group_potential, "{count} token", "{count} tokens")}</b>,
        })}
      </p>
      <table class="haze-table">
        <thead>
          <tr>
            <th scope="col">{t("Player")}</th>
            <th scope="col">{t("Potential after themes")}</th>
            {question && <th scope="col">{tc("noun", "Answer")}</th>}
          </tr>
        </thead>
        <tbody>
          {Object.entries(pools.player_potential).map(([seat, tokens]) => (
            <tr key={seat}>
              <th scope="row">
                <span class="row">
                  <Avatar seat={session.seat(seat)} /> <bdi>{nameOf(session, seat)}</bdi>
                </span>
              </th>
              <td>{tokens}</td>
              {question && (
                <td>
                  {question.awaited.includes(seat) ? (
                    <span class="caption">{t("Thinking")}</span>
                  ) : (
                    <span class="row haze-agreed">
                      <Check size={16} /> {t("Agreed")}
                    </span>
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function OpenCompromise({ session }: Props) {
  const question = openQuestion(session);
  if (!question) return null;
  return (
    <section class="haze-compromise" aria-label={t("The compromise")}>
      <h3>{t("{name} offers a compromise", { name: nameOf(session, question.asker) })}</h3>
      <Pools session={session} question={question} />
      <p class="caption">{t("The offer ends if anyone moves a token or edits the concept.")}</p>
    </section>
  );
}

export function CompromiseButton({ session }: Props) {
  const prompt = session.prompt("propose_compromise");
  const reason = session.view.value.blocked.propose_compromise;
  if (!(prompt || reason) || openQuestion(session)) return null;
  return (
    <div class="row">
      <Button variant="soft" icon={Handshake} disabled={!prompt} onClick={() => prompt && openPrompt(prompt)}>
        {t("Offer a compromise")}
      </Button>
      <p class="haze-reason">
        {reason && <Lock size={14} />} {reason ?? t("For when talking cannot bring everyone all in.")}
      </p>
    </div>
  );
}

export function CompromiseForm(props: FormProps<View>) {
  return (
    <>
      <p>
        {t(
          "First ask those with doubts what they miss. If that fails, you can begin with the piles as they are, provided that everyone agrees. Tokens left in a Reserve stay with their player.",
        )}
      </p>
      <Pools session={props.session} />
      <PromptForm {...props} prompt={props.session.prompt(props.prompt.action) ?? props.prompt} />
    </>
  );
}
