/** The steps that are made of words: a Fact, a reaction, a Challenge's outcome and an epilogue. */

import { type Signal, useSignal } from "@preact/signals";
import { Feather, Lightbulb, Mic, PencilLine } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t, tc } from "../../../language/translate";
import { MoveButton, ProseLine } from "../../../prompts/MoveBar";
import type { Prompt, Sparks } from "../../../protocol/types.gen";
import { messageOf, request } from "../../../sync/http";
import { chosenSpeaker } from "../../../table/notebook/cards";
import { Button, IconButton } from "../../../ui/Button";
import { castOf } from "../cast";
import { stopSearching, takeAim } from "../play/choosing";
import { type Haze, longest, nameOf, type Props } from "../props";

const MOVES = ["fact", "bond", "challenge", "outcome"];

function focusLine(): void {
  document.querySelector<HTMLElement>(".haze-move-bar textarea")?.focus();
}

interface LineProps extends Props {
  label: string;
  draft: Signal<string>;
  maxLength?: number;
  required?: boolean;
}

/** The prose line, with a question to write from for whoever asks. */
function Line({ session, ...line }: LineProps) {
  const spark = useSignal({ question: "", asked: 0 });
  const { turn } = session.view.value;
  useEffect(() => {
    spark.value = { ...spark.value, question: "" };
  }, [turn]);
  async function ask() {
    const { asked } = spark.value;
    const question = await request<Sparks>(`api/tables/${session.table}/sparks`, {
      token: session.token.value,
    })
      .then(({ sparks }) => sparks[asked % sparks.length] ?? "")
      .catch(messageOf);
    spark.value = { question, asked: asked + 1 };
  }
  return (
    <>
      <p class="haze-spark prose" aria-live="polite">
        {spark.value.question}
      </p>
      <ProseLine {...line}>
        {/* It shows while the line has the focus, which Safari would not pass on to a button. */}
        <IconButton
          icon={Lightbulb}
          label={t("Stuck?")}
          onMouseDown={(event) => event.preventDefault()}
          onClick={ask}
        />
      </ProseLine>
    </>
  );
}

/** Until there are words to send, it leads to the line. */
function MakeItTrue({ session, prompt, draft }: Props & { prompt: Prompt; draft: Signal<string> }) {
  return draft.value.trim() ? (
    <MoveButton
      session={session}
      prompt={prompt}
      values={() => ({ text: draft.value })}
      onClick={stopSearching}
    >
      {t("Make it true")}
    </MoveButton>
  ) : (
    <Button variant="primary" onClick={focusLine}>
      {t("Make it true")}
    </Button>
  );
}

function invitation(session: Haze): string {
  const move = session.entries.value.findLast(({ kind }) => MOVES.includes(kind));
  if (session.prompt("pass")) return t("React");
  if (!move) return t("Set the scene, or draft a Fact");
  return move.seat === session.you.value
    ? t("Play out your move, or draft a Fact")
    : t("React to {name}, or draft a Fact", { name: nameOf(session, move.seat) });
}

function WithAnEmptyBowl({ session }: Props) {
  const action = session.prompt("establish_bond") ? "establish_bond" : "decrease_fact";
  return (
    <Button variant="primary" onClick={() => takeAim(session, action)}>
      {session.prompt(action)?.title}
    </Button>
  );
}

/**
 * One line for a Fact and for a reaction. Words that are begun on a turn are a Fact and any others a reaction, so
 * Enter keeps its meaning when the turn arrives in mid-sentence. A second button makes them the other kind.
 */
export function Words({ session }: Props) {
  const [fact, reaction] = [session.draft("establish_fact:text"), session.draft("reaction")];
  const [prompt, pass] = [session.prompt("establish_fact"), session.prompt("pass")];
  const stating = prompt && !reaction.value;
  const draft = stating ? fact : reaction;
  const written = Boolean(draft.value.trim());

  const speaker = castOf(session).find(({ id }) => id === chosenSpeaker(session, "narrate"));

  async function react() {
    const text = draft.value.trim();
    draft.value = "";
    const outcome = await session.command("narrate", { text, speaker: speaker?.id });
    if (!outcome.ok) draft.value = `${text} ${draft.value}`.trim();
  }

  function shift(from: Signal<string>, to: Signal<string>) {
    to.value = `${to.value} ${from.value}`.trim();
    from.value = "";
  }

  function takeUpDraft() {
    shift(fact, reaction);
    focusLine();
  }

  return (
    <>
      {!stating && fact.value && (
        <Button class="haze-kept" variant="quiet" icon={PencilLine} onClick={takeUpDraft}>
          <span class="caption">{t("Your next Fact")}</span> <bdi>{fact.value}</bdi>
        </Button>
      )}
      <Line
        session={session}
        label={stating ? t("A new Fact") : invitation(session)}
        draft={draft}
        maxLength={stating ? longest(prompt, "text") : undefined}
        required={Boolean(stating)}
      />
      {pass && (stating || !written) && (
        <MoveButton session={session} prompt={pass} variant="plain">
          {tc("turn", "Pass")}
        </MoveButton>
      )}
      {written && !stating && (
        <Button onClick={() => shift(reaction, fact)}>
          {prompt ? t("Use as my Fact") : t("Keep as my next Fact")}
        </Button>
      )}
      {written && (
        <Button class="haze-react" variant={stating ? "plain" : "primary"} onClick={react}>
          <span>{speaker ? t("React as {name}", { name: speaker.name }) : t("React")}</span>
        </Button>
      )}
      {stating && <MakeItTrue session={session} prompt={prompt} draft={fact} />}
      {pass && !prompt && !written && <WithAnEmptyBowl session={session} />}
    </>
  );
}

export function Outcome({ session, prompt }: Props & { prompt: Prompt }) {
  const draft = session.stepDraft(prompt, "text");
  return (
    <>
      <Line
        session={session}
        label={t("What happened")}
        draft={draft}
        maxLength={longest(prompt, "text")}
        required
      />
      <MakeItTrue session={session} prompt={prompt} draft={draft} />
    </>
  );
}

export function Epilogue({ session, prompt }: Props & { prompt: Prompt }) {
  const draft = session.stepDraft(prompt, "story");
  const written = Boolean(draft.value.trim());
  return (
    <>
      <Line session={session} label={t("Your epilogue")} draft={draft} maxLength={longest(prompt, "story")} />
      <MoveButton
        session={session}
        prompt={prompt}
        icon={written ? Feather : Mic}
        values={() => ({ story: draft.value })}
      >
        {written ? t("Tell it") : t("We said it aloud")}
      </MoveButton>
    </>
  );
}
