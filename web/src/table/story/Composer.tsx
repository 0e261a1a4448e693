import { Feather, Lightbulb, MessageCircle, Mic, SendHorizontal } from "lucide-preact";
import { t, tn } from "../../language/translate";
import { isProse } from "../../prompts/answers";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/fields/TextField";
import { namesOf } from "../frame/Banners";
import { chosenSpeaker } from "../notebook/cards";
import { SpeakingAs } from "../notebook/InStory";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";
import { LONGEST_LINE, sendDraft } from "./scribing/narrating";
import { useTyping, useTypists } from "./typing";

type Action = "narrate" | "say";

function Typing({ session, action }: ScreenProps & { action: Action }) {
  const seats = useTypists(session)(action);
  const who = { names: namesOf(session, seats) };
  const doing =
    action === "say"
      ? tn(seats.length, "{names} is typing…", "{names} are typing…", who)
      : tn(seats.length, "{names} is taking notes…", "{names} are taking notes…", who);
  return <p class="caption story-typing">{seats.length > 0 && doing}</p>;
}

/** Lines that are on their way, so that one sent offline does not seem to have vanished. */
export function UnsentLines({ session, action }: ScreenProps & { action: Action }) {
  if (session.online.value) return null;
  return session.unsent.value
    .filter((command) => command.action === action && !command.prompt)
    .map(({ id, values }) => (
      <div key={id} class="story-unsent">
        <p class="prose" dir="auto">
          {String(values.text)}
        </p>
        <p class="caption">{t("Not sent yet")}</p>
      </div>
    ));
}

/** Goes on without prose, when that is all that play waits for from this seat and the game has no button for it. */
function SaidAloud({ session, offers }: ScreenProps & { offers?: readonly string[] }) {
  const [prompt, ...more] = session.prompts.value.filter((each) => each.needed);
  const onlyProse = prompt?.fields.some(isProse) && prompt.fields.every((field) => !field.required);
  if (!prompt || more.length || !onlyProse || offers?.includes(prompt.action)) return null;
  return (
    <Button
      variant="soft"
      icon={Mic}
      title={prompt.title}
      onClick={() => session.send(prompt.action, {}, prompt.id)}
    >
      {t("We said it aloud")}
    </Button>
  );
}

export function Composer({
  session,
  action,
  placeholder,
  offers,
}: ScreenProps & { action: Action; placeholder: string; offers?: readonly string[] }) {
  const draft = session.draft(action);
  const typing = useTyping(session, action);

  function send() {
    typing.done();
    sendDraft(session, action, draft, { speaker: chosenSpeaker(session, action) });
  }

  const Icon = action === "say" ? MessageCircle : Feather;
  const playing = action === "narrate" && session.started.value && !session.ended.value;
  return (
    <div class="story-foot">
      <Typing session={session} action={action} />
      {session.you.value && <SpeakingAs session={session} field={action} />}
      {session.you.value && (
        <div class="composer">
          <Icon size={16} class="composer-icon" />
          <TextField
            label={action === "say" ? t("Say something") : t("Add to the story")}
            hideLabel
            multiline
            value={draft}
            placeholder={placeholder}
            maxLength={LONGEST_LINE}
            onEnter={send}
            onInput={typing.typed}
          />
          {draft.value.trim() || !playing ? (
            <IconButton icon={SendHorizontal} label={t("Send")} repeats={false} onClick={send} />
          ) : (
            <IconButton
              icon={Lightbulb}
              label={t("Stuck?")}
              repeats={false}
              onClick={() => openPanel({ name: "sparks" })}
            />
          )}
        </div>
      )}
      {playing && <SaidAloud session={session} offers={offers} />}
    </div>
  );
}
