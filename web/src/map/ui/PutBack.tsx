import { Undo2, X } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { t, tn } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";
import { recall, remember } from "../../storage/stored";
import type { Session } from "../../sync/session";
import { Button, IconButton } from "../../ui/Button";
import { listed } from "../../ui/text/words";

const markOf = ({ note }: Entry) => (note?.type === "mark_erased" ? note.mark : undefined);

/** The journal's notes of this player's marks that someone else erased, and that are still off the map. */
export function useErased(session: Session): Entry[] {
  const you = session.you.value;
  const entries = session.entries.value;
  const notes = useMemo(
    () => entries.filter(({ note }) => note?.type === "mark_erased" && note.author === you),
    [entries, you],
  );
  const version = notes.length ? session.marks.version.value : 0;
  return useMemo(() => {
    if (!notes.length) return notes;
    const off = new Map(notes.map((note) => [markOf(note), note]));
    for (const { replaces } of session.marks.all.values()) if (replaces) off.delete(replaces);
    return [...off.values()];
  }, [notes, version]);
}

export function putBack(session: Session, notes: readonly Entry[]): void {
  for (const note of notes) void session.command("restore_mark", { mark: markOf(note) });
}

/** Offers once to put back what was erased. The map's list goes on offering it. */
export function PutBack({ session }: { session: Session }) {
  const key = `map:${session.table}:${session.you.value}:told` as const;
  const [, setTold] = useState(0);
  const told = recall<number>(key) ?? 0;
  const notes = useErased(session).filter(({ seq }) => seq > told);
  if (!notes.length) return null;
  const erasers = new Set(notes.map(({ seat }) => session.seat(seat)?.name ?? t("Someone")));
  const names = listed([...erasers]);
  const dismiss = () => {
    const latest = Math.max(...notes.map(({ seq }) => seq));
    remember(key, latest);
    setTold(latest);
  };
  return (
    <div class="map-notice card" role="status">
      <p>
        {erasers.size === 1
          ? tn(
              notes.length,
              "{name} erased {count} mark of yours.",
              "{name} erased {count} marks of yours.",
              { name: names },
            )
          : tn(
              notes.length,
              "{names} erased {count} mark of yours.",
              "{names} erased {count} marks of yours.",
              { names },
            )}
      </p>
      <Button
        variant="soft"
        icon={Undo2}
        onClick={() => {
          putBack(session, notes);
          dismiss();
        }}
      >
        {t("Put back")}
      </Button>
      <IconButton icon={X} label={t("Leave erased")} onClick={dismiss} />
    </div>
  );
}
