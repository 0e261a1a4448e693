/** The moves that are mostly told, aloud or in writing. */

import { useSignal } from "@preact/signals";
import { Check, History, Map as MapIcon, Pencil, Tag } from "lucide-preact";
import { phrase, t, tc } from "../../../language/translate";
import { ProseLine } from "../../../prompts/MoveBar";
import { chosenSpeaker } from "../../../table/notebook/cards";
import { SpeakingAs } from "../../../table/notebook/InStory";
import { Button, IconButton } from "../../../ui/Button";
import { replayPutAway, sketching } from "../screenState";
import { endStandInsScene } from "../standIns";
import { putRevealAway, shown } from "../throws/showing";
import type { Result, Table } from "../view";
import type { Drawing } from "../view.gen";
import { type Asked, Back, Choice, chosen, Line, Send } from "./parts";

/** With nothing typed, its button says that it was told aloud. */
export function SendStory(props: Parameters<typeof Send>[0]) {
  const typed = props.session.stepDraft(props.prompt, "story").value.trim() !== "";
  return <Send {...props}>{typed ? t("Add to the story") : t("We said it aloud")}</Send>;
}

export function Frame(asked: Asked) {
  const own = asked.session.view.value.focus === asked.session.you.value;
  return (
    <>
      <Line {...asked} name="story" label={own ? t("What you come upon") : t("What is there")} sparks />
      <SendStory {...asked} />
    </>
  );
}

export function Conclude(asked: Asked) {
  const { session, prompt } = asked;
  const { activity, month } = session.view.value;
  const naming = useSignal(session.stepDraft(prompt, "found").peek() !== "");
  const exploring = activity?.kind === "explore";
  const draw = () => {
    sketching.value = month;
    putRevealAway();
  };
  const name = ({ currentTarget }: MouseEvent) => {
    const bar = (currentTarget as HTMLElement).closest(".move-bar");
    naming.value = true;
    requestAnimationFrame(() => [...(bar?.querySelectorAll("textarea") ?? [])].at(-1)?.focus());
  };
  return (
    <>
      {!prompt.needed && (
        <div class="haven-picked">
          <Back {...asked} />
          <p class="caption">{t("This ends it with no throw. Any sealed hand is dropped unseen.")}</p>
        </div>
      )}
      <Line {...asked} name="story" sparks />
      {naming.value && <Line {...asked} name="found" label={t("A name for the find")} />}
      {exploring ? (
        <div class="haven-options find">
          {activity.result && sketching.value !== month && (
            <Button icon={Pencil} aria-label={t("Draw the find")} onClick={draw}>
              {tc("the find", "Draw")}
            </Button>
          )}
          {!naming.value && (
            <Button icon={Tag} aria-label={t("Name the find")} onClick={name}>
              {tc("the find", "Name")}
            </Button>
          )}
          <Send {...asked}>{prompt.title}</Send>
        </div>
      ) : (
        <Send {...asked}>{prompt.title}</Send>
      )}
    </>
  );
}

const EFFECTS: Record<Result, Record<"character" | "sector", string>> = {
  win: { character: phrase("My character gains"), sector: phrase("My land gains") },
  tie: {
    character: phrase("My character gains, my land pays"),
    sector: phrase("My land gains, my character pays"),
  },
  lose: { character: phrase("My character suffers"), sector: phrase("My land suffers") },
};

export function Effect(asked: Asked) {
  const { view, you } = asked.session;
  return (
    <>
      <Line {...asked} name="story" sparks />
      <div class="haven-options pair">
        {Object.entries(EFFECTS[view.value.reveal?.results[you.value ?? ""] ?? "win"]).map(([on, label]) => (
          <Send key={on} {...asked} choices={{ on }}>
            {t(label)}
          </Send>
        ))}
      </div>
    </>
  );
}

const DONE: Record<Drawing["subject"], string> = {
  common_room: phrase("Done: the common room"),
  room: phrase("Done: my room"),
  workplace: phrase("Done: my workplace"),
  resource: phrase("Done: my resource"),
  practice: phrase("Done drawing"),
};

export function AddToMap(asked: Asked) {
  if (shown.value) {
    return (
      <Button variant="primary" icon={Pencil} onClick={putRevealAway}>
        {t("Draw it")}
      </Button>
    );
  }
  const subject = asked.session.view.value.drawing?.subject ?? "practice";
  return (
    <>
      <Line {...asked} name="caption" />
      <Send {...asked} icon={Check} aria-label={t(DONE[subject])}>
        {t("Done")}
      </Send>
    </>
  );
}

/** A stand-in's flavor scene lasts until the person in it ends it. What they write goes into the story. */
export function PlayScene({ session }: { session: Table }) {
  const draft = session.draft("narrate.scene");
  async function end() {
    const line = { text: draft.value.trim(), speaker: chosenSpeaker(session, "narrate") };
    if (!line.text || (await session.command("narrate", line, { once: true })).ok) endStandInsScene(session);
  }
  return (
    <>
      <SpeakingAs session={session} field="narrate" />
      <ProseLine label={t("What you say or do")} draft={draft} maxLength={4000} />
      <Button variant="primary" onClick={end}>
        {t("End the scene")}
      </Button>
    </>
  );
}

export function ReplayOrMap() {
  const turn = () => {
    replayPutAway.value = !replayPutAway.value;
  };
  const [icon, label] = replayPutAway.value ? [History, t("Replay")] : [MapIcon, t("The map")];
  return <IconButton variant="plain" icon={icon} label={label} onClick={turn} />;
}

export function Memory(asked: Asked) {
  return (
    <>
      <Line {...asked} name="story" sparks />
      <ReplayOrMap />
      <SendStory {...asked} />
    </>
  );
}

export function Epilogue(asked: Asked) {
  const year = chosen(asked, "outlook_for");
  return (
    <>
      <div class="haven-picked">
        <Choice
          {...asked}
          name="outlook_for"
          label={t("Which year is your outlook about?")}
          blank={t("About which year?")}
        />
      </div>
      <Line {...asked} name="story" sparks />
      <SendStory {...asked} choices={year ? { outlook_for: year } : {}} />
    </>
  );
}
