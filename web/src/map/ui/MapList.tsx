import { Undo2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { language, t, tn } from "../../language/translate";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { withCharacter } from "../../ui/text/words";
import type { Editor } from "../input/editor";
import { grown } from "../model/geometry";
import { matching, type Row, rowsOf } from "../model/listing";
import type { Notes } from "../model/notes";
import { nameOf } from "../model/optimisticMarks";
import { putBack, useErased } from "./PutBack";

const PAGE = 100;
/** Map units of the surroundings to show with a mark. */
const SURROUNDINGS = 1200;

/** The map in words, newest first. */
export function MapList({ editor, notes, onClose }: { editor: Editor; notes: Notes; onClose: () => void }) {
  const { session, stage } = editor;
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(PAGE);
  const erased = useErased(session);
  const rows = useMemo(
    () =>
      rowsOf(session.marks, stage.sheet, notes, (seat, seq) =>
        withCharacter(session.seat(seat, seq) ?? { name: "" }),
      ),
    [session.marks.version.value, notes, language.value],
  );
  const found = matching(rows, query);

  const visit = ({ marks, box }: Row) => {
    onClose();
    editor.chooseTool("point");
    editor.select((marks[0]?.seat === editor.seat ? marks : marks.slice(0, 1)).map(nameOf));
    stage.camera.flyTo(grown(box, SURROUNDINGS));
  };
  return (
    <Dialog title={t("On the map")} onClose={onClose}>
      <div class="stack">
        {erased.length > 0 && (
          <Button variant="soft" icon={Undo2} onClick={() => putBack(session, erased)}>
            {tn(
              erased.length,
              "Put back {count} mark of yours that others erased",
              "Put back {count} marks of yours that others erased",
            )}
          </Button>
        )}
        {rows.length > 0 && (
          <input
            class="input"
            type="search"
            aria-label={t("Find on the map")}
            placeholder={t("A name, a caption, a player or a place")}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        )}
        {!found.length && (
          <p>{rows.length ? t("Nothing on the map matches that.") : t("Nothing is drawn yet.")}</p>
        )}
        <ul class="map-list">
          {found.slice(0, shown).map((row) => (
            <li key={row.id}>
              <button type="button" onClick={() => visit(row)}>
                <Avatar seat={session.seat(row.seat, row.seq)} />
                <span>
                  {row.what} <span class="caption">{row.by}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
        {found.length > shown && (
          <Button onClick={() => setShown(shown + PAGE)}>{t("Show earlier marks")}</Button>
        )}
      </div>
    </Dialog>
  );
}
