import { useSignal } from "@preact/signals";
import { Feather, Lightbulb, MessageCircle, Mic, SendHorizontal } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { isProse } from "../../prompts/answers";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/TextField";
import { namesOf } from "../frame/Banners";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";

const TYPING_EVERY = 2500;
const TYPING_LASTS = 4000;
const LONGEST_LINE = 4000;

type Action = "narrate" | "say";

function Typing({ session, action }: ScreenProps & { action: Action }) {
  const typing = useSignal<string[]>([]);
  useEffect(() => {
    const timers = new Map<string, number>();
    function stop(seat: string) {
      clearTimeout(timers.get(seat));
      timers.delete(seat);
      typing.value = [...timers.keys()];
    }
    return session.onLive((seat, live) => {
      if (live.kind !== "typing" || live.action !== action) return;
      stop(seat);
      if (!live.done) timers.set(seat, setTimeout(stop, TYPING_LASTS, seat));
      typing.value = [...timers.keys()];
    });
  }, [session, action, typing]);
  const seats = typing.value;
  const doing = `${seats.length > 1 ? "are" : "is"} ${action === "say" ? "typing" : "taking notes"}…`;
  return <p class="caption story-typing">{seats.length > 0 && `${namesOf(session, seats)} ${doing}`}</p>;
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
        <p class="caption">Not sent yet</p>
      </div>
    ));
}

/** Goes on without prose, when that is all that play waits for from this seat. */
function SaidAloud({ session }: ScreenProps) {
  const [prompt, ...more] = session.prompts.value.filter((each) => each.needed);
  const onlyProse = prompt?.fields.some(isProse) && prompt.fields.every((field) => !field.required);
  if (!prompt || more.length || !onlyProse) return null;
  return (
    <Button
      variant="soft"
      icon={Mic}
      title={prompt.title}
      onClick={() => session.send(prompt.action, {}, prompt.id)}
    >
      We said it aloud
    </Button>
  );
}

export function Composer({
  session,
  action,
  placeholder,
}: ScreenProps & { action: Action; placeholder: string }) {
  const draft = session.draft(action);
  const toldAt = useRef(0);

  async function send() {
    const text = draft.value.trim();
    if (!text) return;
    draft.value = "";
    toldAt.current = 0;
    session.sendLive({ kind: "typing", action, done: true });
    const outcome = await session.command(action, { text });
    if (!outcome.ok) draft.value = `${text} ${draft.value}`.trim();
  }

  function onInput() {
    if (Date.now() - toldAt.current < TYPING_EVERY) return;
    toldAt.current = Date.now();
    session.sendLive({ kind: "typing", action });
  }

  const Icon = action === "say" ? MessageCircle : Feather;
  const playing = action === "narrate" && session.started.value && !session.ended.value;
  return (
    <div class="story-foot">
      <Typing session={session} action={action} />
      {session.you.value && (
        <div class="composer">
          <Icon size={16} class="composer-icon" />
          <TextField
            label={action === "say" ? "Say something" : "Add to the story"}
            hideLabel
            multiline
            value={draft}
            placeholder={placeholder}
            maxLength={LONGEST_LINE}
            onEnter={send}
            onInput={onInput}
          />
          {draft.value.trim() || !playing ? (
            <IconButton icon={SendHorizontal} label="Send" repeats={false} onClick={send} />
          ) : (
            <IconButton
              icon={Lightbulb}
              label="Stuck?"
              repeats={false}
              onClick={() => openPanel({ name: "sparks" })}
            />
          )}
        </div>
      )}
      {playing && <SaidAloud session={session} />}
    </div>
  );
}
