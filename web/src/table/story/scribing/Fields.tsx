import { type Signal, useSignal } from "@preact/signals";
import { Check, EyeOff, Feather, SendHorizontal, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../language/translate";
import { Button, IconButton } from "../../../ui/Button";
import { TextField } from "../../../ui/fields/TextField";
import { chosenSpeaker, speakerDraft } from "../../notebook/cards";
import { SpeakingAs } from "../../notebook/InStory";
import { openPanel } from "../../panels";
import type { ScreenProps } from "../../screens";
import { type Chapter, headingOf, type Step } from "../order";
import { Marked } from "../search/Marked";
import { useTyping } from "../typing";
import {
  addingTo,
  isOver,
  LONGEST_LINE,
  LONGEST_TITLE,
  nameOfStep,
  rescueDraft,
  sendDraft,
  sendTitle,
  titleDraft,
} from "./narrating";
import "./scribing.css";

interface LineProps {
  label: string;
  draft: Signal<string>;
  longest: number;
  /** The player has just asked for it, so it takes the focus. */
  asked: boolean;
  onSend(): void;
  onInput?(): void;
  onClose?(): void;
}

/** A field inside the story. It has a button only when there is something to send, or to close. */
function Line({ label, draft, longest, asked, onSend, onInput, onClose }: LineProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (asked) box.current?.querySelector("textarea")?.focus();
  }, [asked]);

  function leave(action?: () => void) {
    box.current?.closest<HTMLElement>("li")?.focus({ preventScroll: true });
    action?.();
    onClose?.();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Escape" || !asked) return;
    event.preventDefault();
    leave();
  }

  const field = { label, value: draft, placeholder: label, maxLength: longest, onInput };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Escape from the controls inside it
    <div class="composer story-line" ref={box} onKeyDown={onKeyDown}>
      <TextField {...field} hideLabel multiline onEnter={() => leave(onSend)} />
      {draft.value.trim() ? (
        <IconButton
          icon={longest === LONGEST_TITLE ? Check : SendHorizontal}
          label={t("Add it")}
          repeats={false}
          disabled={[...draft.value].length > longest}
          onClick={() => leave(onSend)}
        />
      ) : (
        asked && <IconButton icon={X} label={t("Never mind")} repeats={false} onClick={() => leave()} />
      )}
    </div>
  );
}

/** Under a step: its field once asked for, and before that a link if the step is `bare` of words. */
export function AddWhatHappened({ session, step, bare }: ScreenProps & { step: Step; bare: boolean }) {
  const draft = session.draft(nameOfStep(step));
  const typing = useTyping(session, nameOfStep(step));
  const { anchor } = step;
  useEffect(() => () => rescueDraft(session, anchor, draft), [session, anchor, draft]);
  const asked = step.entries.some(({ id }) => id === addingTo.value);
  if (!asked && !draft.value) {
    return bare ? (
      <Button variant="quiet" class="story-link" icon={Feather} onClick={() => (addingTo.value = anchor.id)}>
        {t("Add what happened")}
      </Button>
    ) : null;
  }
  return (
    <>
      <SpeakingAs session={session} field={nameOfStep(step)} />
      <Line
        label={t("What happened?")}
        {...{ draft, asked }}
        longest={LONGEST_LINE}
        onInput={() => {
          addingTo.value = anchor.id;
          typing.typed();
        }}
        onSend={() => {
          sendDraft(session, "narrate", draft, {
            entry: anchor.id,
            speaker: chosenSpeaker(session, nameOfStep(step)),
          });
          session.draft(speakerDraft(nameOfStep(step))).value = "";
        }}
        onClose={() => {
          typing.done();
          addingTo.value = null;
        }}
      />
    </>
  );
}

type ChapterProps = ScreenProps & { chapter: Chapter };

export const sumUp = ({ moment }: Chapter) => t("Sum up “{chapter}” in a line", { chapter: moment.chapter });

/** After a chapter's last step, if it is `invited` or this seat has begun a title there. */
export function SumUp({ session, chapter, invited }: ChapterProps & { invited: boolean }) {
  const draft = titleDraft(session, chapter);
  const title = chapter.summaries.at(-1);
  if (!invited && !draft.value) return null;
  return (
    <li class="story-sum-up" tabIndex={-1}>
      {title && (
        <p class="caption">
          {t("It has a title now, which yours would replace: “{title}”", { title: title.text })}
        </p>
      )}
      <Line
        label={sumUp(chapter)}
        draft={draft}
        longest={LONGEST_TITLE}
        asked={false}
        onSend={() => sendTitle(session, chapter, draft)}
      />
    </li>
  );
}

/** A chapter's heading and title. Tapping the title, or the feather where it has none, opens it for writing. */
export function ChapterHead(props: ChapterProps & { invited: boolean; query: string | undefined }) {
  const { session, chapter, invited, query } = props;
  const title = chapter.summaries.at(-1);
  const draft = session.draft(`narrate:retitle:${chapter.steps[0]?.anchor.id}`);
  const asked = useSignal(false);
  const seated = session.you.value;
  const writing = seated && (asked.value || draft.value);

  function begin() {
    draft.value ||= title?.text ?? "";
    asked.value = true;
  }

  function close() {
    if (draft.value === title?.text) draft.value = "";
    asked.value = false;
  }

  const words = title && <Marked text={title.text} query={query} />;
  return (
    <>
      <div class="story-heading">
        <h3 class="eyebrow ruled">{headingOf(session, chapter)}</h3>
        {seated && !title && !writing && !invited && isOver(session, chapter) && (
          <IconButton icon={Feather} label={sumUp(chapter)} repeats={false} onClick={begin} />
        )}
      </div>
      {title && (
        <p class="story-title" dir="auto">
          {seated ? (
            <button type="button" title={t("Change this title")} onClick={writing ? close : begin}>
              {words}
            </button>
          ) : (
            words
          )}
        </p>
      )}
      {writing && (
        <Line
          label={sumUp(chapter)}
          draft={draft}
          longest={LONGEST_TITLE}
          asked={asked.value}
          onSend={() => sendTitle(session, chapter, draft)}
          onClose={close}
        />
      )}
      {writing && title && (
        <Button
          variant="quiet"
          class="story-link"
          icon={EyeOff}
          onClick={() => {
            close();
            openPanel({ name: "entry", entries: chapter.summaries.map(({ id }) => id).reverse() });
          }}
        >
          {t("Strike this title")}
        </Button>
      )}
    </>
  );
}
