/** The controls for the step at hand: in a phone's dock, or under the web. */

import { BookOpen } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../../language/translate";
import { MoveBar } from "../../../prompts/MoveBar";
import { awaitedHere } from "../../../table/HandOver";
import { openPanel } from "../../../table/panels";
import { Button } from "../../../ui/Button";
import { aimOf, pairOf } from "../play/choosing";
import type { Haze, Props } from "../props";
import { Aiming, NewBond, NewChallenge } from "./Targets";
import { Epilogue, Outcome, Words } from "./Words";
import "./move.css";

function Ended({ session }: Props) {
  return (
    <>
      {session.prompt("propose_reopening") && (
        <Button onClick={() => session.send("propose_reopening")}>{t("Reopen")}</Button>
      )}
      <Button variant="primary" icon={BookOpen} onClick={() => openPanel({ name: "storybook" })}>
        {t("Open the storybook")}
      </Button>
    </>
  );
}

/** The step's controls. Their key names the step. */
function controlsFor(session: Haze): VNode | undefined {
  const { phase } = session.view.value;
  const [outcome, epilogue] = [session.prompt("tell_outcome"), session.prompt("epilogue")];
  const [pair, aim] = [pairOf(session), aimOf(session)];
  if (phase === "ended") return <Ended key="ended" session={session} />;
  if (outcome) return <Outcome key={outcome.id} session={session} prompt={outcome} />;
  if (epilogue) return <Epilogue key={epilogue.id} session={session} prompt={epilogue} />;
  if (pair) {
    const Controls = pair.prompt.action === "challenge" ? NewChallenge : NewBond;
    return <Controls key={`${pair.prompt.id} ${pair.from.id} ${pair.to.id}`} session={session} {...pair} />;
  }
  if (aim) return <Aiming key="aiming" session={session} aim={aim} />;
  const handingOver = !session.prompt("pass") && awaitedHere(session).length > 0;
  if (phase !== "play" || !session.you.value || handingOver) return undefined;
  return <Words key="words" session={session} />;
}

export function Move({ session }: Props) {
  const controls = controlsFor(session);
  return (
    <MoveBar step={`${controls?.key} ${session.prompt("pass")?.id}`} class="haze-move-bar">
      {controls}
    </MoveBar>
  );
}
