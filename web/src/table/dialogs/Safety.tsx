import { X } from "lucide-preact";
import { t } from "../../language/translate";
import { Button, IconButton } from "../../ui/Button";
import { TextField } from "../../ui/fields/TextField";
import type { ScreenProps } from "../screens";
import { pick } from "./MenuItem";

export function Safety({ session }: ScreenProps) {
  const subject = session.draft("leave_out");
  const subjects = session.left_out.value;
  const struck = session.struck.value;
  function add(event: Event) {
    event.preventDefault();
    session.command("leave_out", { subject: subject.value }, { once: true });
  }
  return (
    <>
      <p>
        {t(
          "Subjects that this story does without. Nobody is told who added one, and the server does not record it.",
        )}
      </p>
      {subjects.length > 0 && (
        <ul class="lines" aria-label={t("Subjects to leave out")}>
          {subjects.map((each) => (
            <li key={each}>
              <bdi>{each}</bdi>
              <IconButton
                icon={X}
                label={t("Allow {subject} again", { subject: each })}
                repeats={false}
                onClick={() => session.command("allow_subject", { subject: each })}
              />
            </li>
          ))}
        </ul>
      )}
      <form class="one-line" onSubmit={add}>
        <TextField label={t("A subject to leave out")} value={subject} maxLength={200} required />
        <Button type="submit">{t("Add")}</Button>
      </form>
      <div class="field">
        <h3>{t("Struck from the story")}</h3>
        <p class="caption">
          {t(
            "Strike a passage with the dots beside it in the story, or a mark by tapping it on the map. It goes from every screen and export, and nobody is told who struck it.",
          )}
        </p>
        {struck.length > 0 && (
          <ul class="lines" aria-label={t("Struck")}>
            {struck.map(({ id, what }) => (
              <li key={id}>
                <bdi>{what}</bdi>
                <Button onClick={() => pick(session, "restore_struck", { id })}>{t("Ask to restore")}</Button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </>
  );
}
