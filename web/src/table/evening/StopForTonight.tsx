import { useSignal } from "@preact/signals";
import { CalendarPlus, Copy, ImageDown } from "lucide-preact";
import { useRef } from "preact/hooks";
import { t } from "../../language/translate";
import { url } from "../../sync/http";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/problems";
import { copyFrom } from "../../ui/share/copy";
import { eveningText } from "../../ui/text/dates";
import type { ScreenProps } from "../screens";
import { storyOf } from "../story/order";
import { message, namingOf } from "./recap";
import "./evening.css";

/** The date that is set, or else a week from today at the hour of the last one. As the input writes it. */
function suggested(at: number | null | undefined): string {
  const set = at ? new Date(at * 1000) : null;
  let date = new Date();
  date.setDate(date.getDate() + 7);
  date.setHours(set?.getHours() ?? 19, set?.getMinutes() ?? 0);
  if (set && set > new Date()) date = set;
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function NextEvening({ session }: ScreenProps) {
  const typed = useSignal(suggested(session.next_evening.peek()));
  const problem = useSignal("");
  const evening = eveningText(session.next_evening.value, "long");
  function set(event: Event) {
    event.preventDefault();
    const at = new Date(typed.value).getTime();
    problem.value = at > Date.now() ? "" : t("Choose a day and a time that are still to come.");
    if (!problem.value) session.command("set_next_evening", { at: Math.floor(at / 1000) });
  }
  return (
    <section class="stack" aria-label={t("The next evening")}>
      <form class="evening-date" onSubmit={set}>
        <label for="next-evening">{t("The next evening, in your own time")}</label>
        <input
          id="next-evening"
          class="input"
          type="datetime-local"
          required
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
        <Button type="submit" variant={evening ? "plain" : "primary"}>
          {evening ? t("Move the date") : t("Set the date")}
        </Button>
      </form>
      <Problem text={problem.value} />
      {evening && (
        <div class="evening-set">
          <p role="status">
            <b>
              <time>{evening}</time>
            </b>
          </p>
          <a class="button plain" href={url(`api/tables/${session.table}/evening.ics`)} download>
            <CalendarPlus size={18} /> {t("Add to my calendar")}
          </a>
          <Button variant="quiet" onClick={() => session.command("set_next_evening", { at: null })}>
            {t("Call it off")}
          </Button>
        </div>
      )}
    </section>
  );
}

function Recap({ session }: ScreenProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const failed = useSignal(false);
  // A strike asks for a new picture. A stroke does not, since each takes the server a moment to draw.
  const struck = session.struck.value.map((each) => each.id).join();
  const picture = url(`api/tables/${session.table}/export.png?struck=${struck}`);
  const evening = eveningText(session.next_evening.value, "long");
  const text = message(
    storyOf(session).chapters,
    namingOf(session),
    t("Previously, in {title}", { title: session.title.value }),
    evening && t("Next evening: {date}", { date: evening }),
  );
  return (
    <section class="evening-recap" aria-label={t("For the group’s chat")}>
      <h3 class="eyebrow ruled">{t("For the group’s chat")}</h3>
      <textarea ref={box} class="input" aria-label={t("The recap")} dir="auto" readOnly value={text} />
      {failed.value ? (
        <p class="caption">{t("The picture could not be made just now.")}</p>
      ) : (
        <img
          src={picture}
          alt={t("The board as it stands")}
          onError={() => {
            failed.value = true;
          }}
        />
      )}
      <div class="form-buttons">
        <a class="button plain" href={picture} download>
          <ImageDown size={18} /> {t("Save the picture")}
        </a>
        <Button
          variant={evening ? "primary" : "plain"}
          icon={Copy}
          onClick={() =>
            copyFrom(box.current, t("The recap is copied."), t("The recap is selected: copy it from there."))
          }
        >
          {t("Copy the recap")}
        </Button>
      </div>
    </section>
  );
}

export default function StopForTonight({ session }: ScreenProps) {
  return (
    <>
      <p>{t("Everything is saved, and the table waits as it is.")}</p>
      <NextEvening session={session} />
      {session.started.value && <Recap session={session} />}
    </>
  );
}
