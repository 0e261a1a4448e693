/** What was found at a spot, told from the journal. */

import { t } from "../../../language/translate";
import { Avatar } from "../../../ui/Avatar";
import { Chip } from "../../../ui/Chip";
import { Dialog } from "../../../ui/Dialog";
import { visited } from "../screenState";
import { spotName, term } from "../terms";
import { bothNames, type Table } from "../view";
import { indexOf } from "./geometry";

function Finds({ session, index }: { session: Table; index: number }) {
  const finds = session.view.value.finds.filter((find) => indexOf(find) === index);
  if (!finds.length) return null;
  const entries = session.entries.value;
  return (
    <ul class="stack" aria-label={t("Found here before")}>
      {finds.map((find) => {
        if (find.earlier_year) {
          return (
            <li key={`${find.earlier_year} ${find.month}`} class="haven-find">
              <strong>
                {t("Explored in year {year}, month {month}", { year: find.earlier_year, month: find.month })}
              </strong>
              <p class="haven-aim" dir="auto">
                {find.label}
              </p>
            </li>
          );
        }
        const setOut = entries.findLast(
          (entry) => entry.kind === "explore" && entry.details?.month === find.month,
        );
        const told = entries.filter(
          (entry) => entry.moment.id === setOut?.moment.id && entry.kind !== "talk" && !entry.summary,
        );
        const story = told
          .map((entry) => (entry.kind === "narration" ? entry.text : entry.story))
          .filter(Boolean);
        return (
          <li key={find.month} class="haven-find">
            <p class="row">
              <Avatar seat={session.seat(find.seat)} />
              <strong>
                {t("{name} came here in month {number}", {
                  name: bothNames(session, find.seat),
                  number: find.month,
                })}
              </strong>
              {find.result && <Chip tone={find.result}>{term("results", find.result)}</Chip>}
            </p>
            {find.label && (
              <p class="haven-aim" dir="auto">
                {find.label}
              </p>
            )}
            <p class="prose" dir="auto">
              {story.length ? story.join("\n") : told.map((entry) => entry.text).join(" ")}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function VisitedSpot({ session }: { session: Table }) {
  const spot = visited.value;
  if (!spot) return null;
  const close = () => {
    visited.value = null;
  };
  return (
    <Dialog title={spotName(spot)} onClose={close}>
      <Finds session={session} index={indexOf(spot)} />
    </Dialog>
  );
}
