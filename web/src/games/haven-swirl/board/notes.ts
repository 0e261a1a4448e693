/** The captions and the finds, as the map needs them. They are read from the journal, so edits and strikes reach them. */

import { useMemo } from "preact/hooks";
import type { Caption, NamedPlace, Notes } from "../../../map/model/notes";
import type { Entry } from "../../../protocol/types.gen";
import { openPanel } from "../../../table/panels";
import type { Table } from "../view";
import type { Find } from "../view.gen";
import { indexOf, placeOf } from "./geometry";

function captionsIn(entries: readonly Entry[], you: string | null): Caption[] {
  return entries.flatMap(({ id, seq, kind, seat, author, moment, details }) => {
    const text = kind === "drawing" && details?.caption;
    if (typeof text !== "string" || !text || !seat) return [];
    const edit = author === you ? () => openPanel({ name: "entry", entries: [id] }) : undefined;
    return { entry: id, seq, seat, moment: moment.id, text, edit };
  });
}

function placesOf(finds: readonly Find[], entries: readonly Entry[]): NamedPlace[] {
  return finds.flatMap((find, number) => {
    if (!find.label) return [];
    const setOut = entries.findLast(
      ({ kind, details }) => !find.earlier_year && kind === "explore" && details?.month === find.month,
    );
    const named = entries.findLast(
      ({ moment, details }) => moment.id === setOut?.moment.id && details?.found,
    );
    // The label on the map is cut short, and a search should find every word.
    const text = String(named?.details?.found || setOut?.details?.aim || find.label);
    const [x, y] = placeOf(indexOf(find));
    return { id: `find ${number}`, seat: find.seat, text, when: setOut?.moment.chapter ?? "", x, y };
  });
}

export function useNotes(session: Table): Notes {
  const [entries, you, { finds }] = [session.entries.value, session.you.value, session.view.value];
  return useMemo(
    () => ({ captions: captionsIn(entries, you), places: placesOf(finds, entries) }),
    [entries, you, JSON.stringify(finds)],
  );
}
