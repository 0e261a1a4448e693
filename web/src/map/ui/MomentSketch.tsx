import { t } from "../../language/translate";
import type { Session } from "../../sync/session";
import { summary } from "../model/descriptions";
import { marksOf } from "../model/moments";
import { MarkThumb } from "./MarkThumb";

/** What was drawn in one step of play, for its row in the story so far. */
export default function MomentSketch({ session, moment }: { session: Session; moment: string }) {
  const marks = marksOf(session.marks, moment);
  return marks.length ? (
    <MarkThumb marks={marks} label={t("On the map: {marks}", { marks: summary(marks) })} />
  ) : null;
}
