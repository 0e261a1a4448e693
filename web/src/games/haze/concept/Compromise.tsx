import { Check, Handshake, Lock } from "lucide-preact";
import { PromptForm } from "../../../prompts/PromptForm";
import type { Question } from "../../../protocol/types.gen";
import { openPrompt } from "../../../table/panels";
import type { FormProps } from "../../../table/screens";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { counted } from "../../../ui/words";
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
        The bowl would start with <b>{counted(pools.group_potential, "token")}</b> of Group Potential.
      </p>
      <table class="haze-table">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Potential after themes</th>
            {question && <th scope="col">Answer</th>}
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
                    <span class="caption">Thinking</span>
                  ) : (
                    <span class="row haze-agreed">
                      <Check size={16} /> Agreed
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
    <section class="haze-compromise" aria-label="The compromise">
      <h3>{nameOf(session, question.asker)} offers a compromise</h3>
      <Pools session={session} question={question} />
      <p class="caption">The offer ends if anyone moves a token or edits the concept.</p>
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
        Offer a compromise
      </Button>
      <p class="haze-reason">
        {reason && <Lock size={14} />} {reason ?? "For when talking cannot bring everyone all in."}
      </p>
    </div>
  );
}

export function CompromiseForm(props: FormProps<View>) {
  return (
    <>
      <p>
        First ask those with doubts what they miss. If that fails, you can begin with the piles as they are,
        provided that everyone agrees. Tokens left in a Reserve stay with their player.
      </p>
      <Pools session={props.session} />
      <PromptForm {...props} prompt={props.session.prompt(props.prompt.action) ?? props.prompt} />
    </>
  );
}
