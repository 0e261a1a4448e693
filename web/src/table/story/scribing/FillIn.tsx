import { useSignal } from "@preact/signals";
import { BookOpen, ChevronLeft, ChevronRight } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { t, tn } from "../../../language/translate";
import MomentSketch from "../../../map/ui/MomentSketch";
import { BoardAt, useRecording } from "../../../storybook/recording";
import { Avatar } from "../../../ui/Avatar";
import { Button, IconButton } from "../../../ui/Button";
import { TextField } from "../../../ui/fields/TextField";
import { Problem } from "../../../ui/problems";
import { namesOf } from "../../frame/Banners";
import { openPanel } from "../../panels";
import type { ScreenProps, TableProps } from "../../screens";
import { headingOf, type Step, storyOf } from "../order";
import { Outcome, Teller } from "../Rows";
import { isNote, lacksWords, leadOf, partsOf } from "../rows";
import { TYPING_EVERY, useTypists } from "../typing";
import { sumUp } from "./Fields";
import {
  isOver,
  LONGEST_LINE,
  LONGEST_TITLE,
  nameOfStep,
  rescueDraft,
  sendDraft,
  sendTitle,
  titleDraft,
  wordlessSteps,
} from "./narrating";
import "./scribing.css";

/** With company, each begins on the steps that they led, so that a group shares out the work unasked. */
function route({ session }: ScreenProps): string[] {
  const you = session.you.value;
  const alone = session.here.value.every((seat) => seat === you || session.seat(seat)?.companion);
  const steps = wordlessSteps(session);
  const own = alone ? [] : steps.filter((step) => leadOf(step.entries) === you);
  return [...new Set([...own, ...steps])].map(({ anchor }) => anchor.id);
}

function Recap({ session, step }: ScreenProps & { step: Step }) {
  const told = step.entries.filter((entry) => !isNote(entry));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="fill-recap" tabIndex={0} aria-label={t("What was played")}>
      <p class="eyebrow">{headingOf(session, step.chapter)}</p>
      <div class="story-step">
        <h3>
          <Avatar seat={session.seat(leadOf(told), step.anchor.seq)} named /> {step.anchor.moment.step}
        </h3>
        <Outcome entries={told} />
      </div>
      <p class="story-fact">{told.map((entry) => partsOf(entry).fact).join(" ")}</p>
      {told
        .filter((entry) => partsOf(entry).prose)
        .map((entry) => (
          <div key={entry.id}>
            <Teller session={session} entry={entry} />
            <p class="prose" dir="auto">
              {partsOf(entry).prose}
            </p>
          </div>
        ))}
      <MomentSketch session={session} moment={step.anchor.moment.id} />
    </section>
  );
}

interface FormProps extends ScreenProps {
  step: Step;
  /** It is the chapter's last step to fill in, so it also asks for the title. */
  closes: boolean;
  status: string;
  onBack: (() => void) | undefined;
  onNext(): void;
}

/** One form serves every step, so that a phone's keyboard stays up from one to the next. */
function StepForm({ session, step, closes, status, onBack, onNext }: FormProps) {
  const { anchor, chapter } = step;
  const action = nameOfStep(step);
  const [draft, title] = [session.draft(action), titleDraft(session, chapter)];
  const form = useRef<HTMLFormElement>(null);
  const titled = chapter.summaries.at(-1);
  const asksTitle = title.value || (closes && !titled && isOver(session, chapter));

  useEffect(() => () => rescueDraft(session, anchor, draft), [session, anchor, draft]);
  useEffect(() => {
    const tell = () => session.sendLive({ kind: "typing", action });
    tell();
    const timer = setInterval(tell, TYPING_EVERY);
    return () => {
      clearInterval(timer);
      session.sendLive({ kind: "typing", action, done: true });
    };
  }, [session, action]);

  function submit(event: Event) {
    event.preventDefault();
    const typing = document.activeElement instanceof HTMLTextAreaElement || draft.value;
    sendDraft(session, "narrate", draft, { entry: anchor.id });
    sendTitle(session, chapter, title);
    if (typing) form.current?.querySelector("textarea")?.focus();
    onNext();
  }

  const send = () => form.current?.requestSubmit();
  const toTitle = () => form.current?.querySelectorAll("textarea")[1]?.focus();
  return (
    <form class="fill-form" ref={form} onSubmit={submit}>
      <TextField
        label={t("What happened?")}
        placeholder={t("What happened?")}
        hideLabel
        multiline
        value={draft}
        maxLength={LONGEST_LINE}
        onEnter={asksTitle ? toTitle : send}
      />
      {asksTitle && (
        <TextField
          label={
            titled
              ? t("It has a title now, which yours would replace: “{title}”", { title: titled.text })
              : sumUp(chapter)
          }
          placeholder={sumUp(chapter)}
          hideLabel={!titled}
          class="story-sum-up"
          multiline
          value={title}
          maxLength={LONGEST_TITLE}
          onEnter={send}
        />
      )}
      <div class="fill-buttons">
        <IconButton icon={ChevronLeft} label={t("The step before")} disabled={!onBack} onClick={onBack} />
        <p class="caption" role="status">
          {status}
        </p>
        {draft.value.trim() || title.value.trim() ? (
          <Button key="next" type="submit" variant="primary">
            {t("Add, and go on")}
          </Button>
        ) : (
          <Button key="next" type="submit" icon={ChevronRight} repeats>
            {t("Skip")}
          </Button>
        )}
      </div>
    </form>
  );
}

/** Goes through the steps that have no words yet, one at a time. Nothing that others write turns your page. */
export default function FillIn({ session, screens }: TableProps) {
  const { recording, problem, retry } = useRecording(session, "steps");
  const typists = useTypists(session);
  const ids = useSignal<string[] | null>(null);
  ids.value ??= route({ session });
  const at = useSignal(0);

  const all = storyOf(session).chapters.flatMap((chapter) => chapter.steps);
  const stepOf = new Map(all.flatMap((each) => each.entries.map(({ id }) => [id, each] as const)));
  const steps = ids.value.map((id) => stepOf.get(id));
  const unsent = new Set(session.unsent.value.map(({ values }) => values.entry));
  const left = wordlessSteps(session).filter(({ anchor }) => !unsent.has(anchor.id)).length;
  const step = steps.slice(at.value).find(Boolean);
  const place = step ? steps.indexOf(step) : steps.length;

  const open = (each?: Step) => each && lacksWords(each.entries) && !unsent.has(each.anchor.id);
  const ahead = 1 + steps.slice(place + 1).filter(open).length;

  function next() {
    const free = (each?: Step) => each && lacksWords(each.entries) && !typists(nameOfStep(each)).length;
    const found = steps.findIndex((each, index) => index > place && free(each));
    at.value = found < 0 ? steps.length : found;
  }

  function again() {
    ids.value = null;
    at.value = 0;
  }

  if (!step) {
    return (
      <div class="fill-done">
        <h3>{left ? t("That was the last one.") : t("Every step has its words.")}</h3>
        {left > 0 && (
          <p>
            {tn(
              left,
              "Still without words: {count} step. The book gives each one plain line.",
              "Still without words: {count} steps. The book gives each one plain line.",
            )}
          </p>
        )}
        <Button variant="primary" icon={BookOpen} autofocus onClick={() => openPanel({ name: "storybook" })}>
          {t("On to the book")}
        </Button>
        {left > 0 && <Button onClick={again}>{t("Go round again")}</Button>}
      </div>
    );
  }

  const others = typists(nameOfStep(step));
  const played = step.entries.findLast((entry) => !entry.about && !isNote(entry))?.seq ?? 0;
  const before = steps.findLastIndex((each, index) => each && index < place);
  return (
    <div class="fill">
      <div class="fill-board">
        {recording && screens ? (
          <BoardAt
            {...{ session, screens, recording }}
            at={recording.frames.findIndex(
              ({ seq }, index, { length }) => seq >= played || index === length - 1,
            )}
          />
        ) : (
          <div class="book-stage book-waiting">
            {problem ? <Problem text={problem} /> : t("Winding back…")}
            {problem && <Button onClick={retry}>{t("Try again")}</Button>}
          </div>
        )}
      </div>
      <Recap key={step.anchor.id} session={session} step={step} />
      <StepForm
        {...{ session, step }}
        closes={step.chapter.steps.findLast((each) => steps.includes(each)) === step}
        status={
          others.length
            ? t("Also here: {names}", { names: namesOf(session, others) })
            : tn(ahead, "{count} step to go", "{count} steps to go")
        }
        onBack={before < 0 ? undefined : () => (at.value = before)}
        onNext={next}
      />
    </div>
  );
}
