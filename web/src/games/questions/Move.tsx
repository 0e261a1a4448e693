/** The controls for the step at hand: under the card, or in a phone's dock. */

import { BookOpen, Forward, Layers, Mic, X } from "lucide-preact";
import { t } from "../../language/translate";
import { MoveBar, MoveButton, ProseLine } from "../../prompts/MoveBar";
import type { Prompt } from "../../protocol/types.gen";
import { openPanel, openPrompt } from "../../table/panels";
import type { ScreenProps } from "../../table/screens";
import { Button } from "../../ui/Button";
import { anotherTable } from "./About";
import type { View } from "./view.gen";

type Asked = ScreenProps<View> & { prompt: Prompt };

function Next({ session, prompt }: Asked) {
  const draft = session.stepDraft(prompt, "story");
  return (
    <>
      <ProseLine label={t("Notes, if you like")} draft={draft} maxLength={prompt.fields[0]?.max_length} />
      <MoveButton session={session} prompt={prompt} values={() => ({ story: draft.value })}>
        {prompt.title}
      </MoveButton>
    </>
  );
}

function Draw({ session, prompt }: Asked) {
  const pass = session.prompt("pass_turn");
  return (
    <>
      {pass && (
        <MoveButton session={session} prompt={pass} variant="plain">
          {pass.title}
        </MoveButton>
      )}
      <MoveButton session={session} prompt={prompt} icon={Layers} class="question-draw">
        {prompt.title}
      </MoveButton>
    </>
  );
}

function Answer({ session, prompt }: Asked) {
  const draft = session.stepDraft(prompt, "story");
  const [handOn, setAside] = [session.prompt("hand_on"), session.prompt("set_aside")];
  function hand(asked: Prompt) {
    const [first, second] = asked.fields[0]?.options ?? [];
    if (second) openPrompt(asked);
    else void session.send(asked.action, { to: first?.value }, asked.id);
  }
  return (
    <>
      <div class="question-lesser">
        {setAside && (
          <MoveButton session={session} prompt={setAside} variant="quiet" icon={X}>
            {setAside.title}
          </MoveButton>
        )}
        {handOn && (
          <Button variant="quiet" icon={Forward} onClick={() => hand(handOn)}>
            {handOn.title}
          </Button>
        )}
      </div>
      <ProseLine label={t("Your answer")} draft={draft} maxLength={prompt.fields[0]?.max_length} />
      <MoveButton
        session={session}
        prompt={prompt}
        icon={draft.value ? undefined : Mic}
        values={() => ({ story: draft.value })}
      >
        {draft.value ? prompt.title : t("I said it aloud")}
      </MoveButton>
    </>
  );
}

function Ended({ session }: ScreenProps<View>) {
  return (
    <>
      {session.you.value && (
        <a class="button plain" href={anotherTable(session)}>
          {t("Play this deck again")}
        </a>
      )}
      <Button variant="primary" icon={BookOpen} onClick={() => openPanel({ name: "storybook" })}>
        {t("Open the storybook")}
      </Button>
    </>
  );
}

const CONTROLS = { next: Next, draw_card: Draw, answer_card: Answer };

export function Move({ session }: ScreenProps<View>) {
  const prompt = session.prompts.value.find(({ action, of_table }) => !of_table && action in CONTROLS);
  const Controls = prompt && CONTROLS[prompt.action as keyof typeof CONTROLS];
  return (
    <MoveBar step={`${prompt?.id} ${session.ended.value}`} class="question-move">
      {Controls && <Controls key={prompt.id} session={session} prompt={prompt} />}
      {session.ended.value && <Ended session={session} />}
    </MoveBar>
  );
}
