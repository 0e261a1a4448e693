import { Undo2 } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import type { Mark } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import type { Editor } from "../input/editor";
import { placeOf, summary } from "../model/descriptions";
import { boundsOfAll } from "../model/drawings";
import { grown } from "../model/geometry";
import { nameOf } from "../model/optimisticMarks";
import { putBack, useErased } from "./PutBack";

interface Row {
  marks: [Mark, ...Mark[]];
  place: string;
}

const PAGE = 100;
/** Map units of the surroundings to show with a mark. */
const SURROUNDINGS = 1200;

/** Each label and stamp has a row. The strokes that a player drew in one place during one step share one. */
function rowsOf({ session, stage }: Editor): Row[] {
  const rows = new Map<string, Row>();
  for (const mark of session.marks.all.values()) {
    const place = placeOf(stage.sheet, mark);
    const key = mark.kind === "stroke" ? `${mark.seat} ${mark.moment} ${place}` : mark.id;
    const row = rows.get(key);
    if (row) row.marks.push(mark);
    else rows.set(key, { marks: [mark], place });
  }
  return [...rows.values()].reverse();
}

/** The map in words, newest first. */
export function MapList({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const { session, stage } = editor;
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(PAGE);
  const erased = useErased(session);
  const rows = useMemo(() => rowsOf(editor), [session.marks.version.value]);
  const described = rows.map(({ marks, place }) => {
    const [{ id, seat, moment }] = marks;
    const author = session.seat(seat);
    const { chapter, step } = session.marks.moments.get(moment) ?? {};
    const by = [author?.name, chapter, step].filter(Boolean).join(" · ");
    return { id, marks, author, what: `${summary(marks)}, ${place}`, by };
  });
  const found = described.filter(({ what, by }) =>
    `${what} ${by}`.toLowerCase().includes(query.toLowerCase()),
  );

  const visit = (marks: Mark[]) => {
    onClose();
    editor.chooseTool("point");
    editor.select((marks[0]?.seat === editor.seat ? marks : marks.slice(0, 1)).map(nameOf));
    stage.camera.flyTo(grown(boundsOfAll(marks) ?? stage.sheet.box, SURROUNDINGS));
  };
  return (
    <Dialog title="On the map" onClose={onClose}>
      <div class="stack">
        {erased.length > 0 && (
          <Button variant="soft" icon={Undo2} onClick={() => putBack(session, erased)}>
            Put back {counted(erased.length, "mark")} of yours that others erased
          </Button>
        )}
        {rows.length > 0 && (
          <input
            class="input"
            type="search"
            aria-label="Find on the map"
            placeholder="Find a name, a player or a place"
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        )}
        {!found.length && <p>{rows.length ? "Nothing on the map matches that." : "Nothing is drawn yet."}</p>}
        <ul class="map-list">
          {found.slice(0, shown).map(({ id, marks, author, what, by }) => (
            <li key={id}>
              <button type="button" onClick={() => visit(marks)}>
                <Avatar seat={author} />
                <span>
                  {what} <span class="caption">{by}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
        {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show earlier marks</Button>}
      </div>
    </Dialog>
  );
}
