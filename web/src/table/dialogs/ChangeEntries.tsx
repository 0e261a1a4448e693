import { useSignal } from "@preact/signals";
import { EyeOff, Feather, Pencil, Undo2 } from "lucide-preact";
import { t } from "../../language/translate";
import type { Entry } from "../../protocol/types.gen";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields/TextField";
import { closePanel } from "../panels";
import type { ScreenProps } from "../screens";
import { isSpoken, isYours } from "../story/rows";
import { addingTo } from "../story/scribing/narrating";
import { excerpt } from "../story/search/matching";
import { MenuItem, pick } from "./MenuItem";

interface EditProps extends ScreenProps {
  entry: Entry;
  field: string | undefined;
  text: string;
  label: string;
}

function Edit({ session, entry, field, text, label }: EditProps) {
  const draft = session.draft(`edit_prose:${entry.id}:${field}`);
  const editing = useSignal(draft.peek() !== "");

  function begin() {
    draft.value = text;
    editing.value = true;
  }

  function cancel() {
    draft.value = "";
    editing.value = false;
  }

  async function save(event: Event) {
    event.preventDefault();
    const outcome = await session.command("edit_prose", { entry: entry.id, field, text: draft.value });
    if (outcome.ok) closePanel();
  }

  if (!editing.value) return <MenuItem icon={Pencil} label={label} onPick={begin} />;
  return (
    <form class="stack menu-confirm" onSubmit={save} ref={focusText}>
      <TextField label={t("Your words")} value={draft} multiline required={field === undefined} />
      <div class="form-buttons">
        <Button onClick={cancel}>{t("Cancel")}</Button>
        <Button type="submit" variant="primary">
          {t("Save")}
        </Button>
      </div>
    </form>
  );
}

function focusText(form: HTMLFormElement | null) {
  form?.querySelector("textarea")?.focus();
}

function ChangeEntry({ session, entry }: ScreenProps & { entry: Entry }) {
  const prose = Object.entries(isYours(session, entry.author, entry.seq) ? (entry.prose ?? {}) : {});
  const last = session.last_move.value;
  const alone = last?.alone && last.move === entry.seq;
  return (
    <div class="menu">
      <blockquote class="prose entry-quote" dir="auto">
        {entry.text}
      </blockquote>
      {isSpoken(entry) && isYours(session, entry.seat, entry.seq) && (
        <Edit {...{ session, entry }} field={undefined} text={entry.text} label={t("Edit my words")} />
      )}
      {prose.map(([field, text]) => (
        <Edit
          key={field}
          {...{ session, entry, field, text }}
          label={
            prose.length > 1
              ? t("Edit my words: “{words}”", { words: excerpt(text, []) })
              : t("Edit my words")
          }
        />
      ))}
      {(isSpoken(entry) || entry.strikable) && (
        <MenuItem
          icon={EyeOff}
          label={t("Strike these words")}
          note={
            entry.aside
              ? t(
                  "They go from every screen and export, in every wording they have had. Nobody is told who struck them.",
                )
              : t("They go from every screen and export. Nobody is told who struck them.")
          }
          confirm={t("Strike them")}
          onPick={() => pick(session, "strike", { entry: entry.id })}
        />
      )}
      {entry.move && (
        <MenuItem
          icon={Undo2}
          label={t("Take back this move")}
          note={alone ? undefined : t("And every move since. The table has to agree.")}
          onPick={() => pick(session, "take_back", { move: entry.seq })}
        />
      )}
    </div>
  );
}

export function ChangeEntries({ session, ids }: ScreenProps & { ids: string[] }) {
  const standing = new Map(session.entries.value.map((entry) => [entry.id, entry]));
  const entries = ids.flatMap((id) => standing.get(id) ?? []);
  if (!entries.length) return <p>{t("This is no longer in the story.")}</p>;
  const step = entries.find((entry) => entry.kind !== "talk" && !entry.summary);
  function add() {
    closePanel();
    addingTo.value = step?.id ?? null;
  }
  return (
    <>
      {step && (
        <MenuItem
          icon={Feather}
          label={t("Add what happened")}
          note={t("It goes under this step, in the story and the book.")}
          onPick={add}
        />
      )}
      {entries.map((entry) => (
        <ChangeEntry key={entry.id} session={session} entry={entry} />
      ))}
    </>
  );
}
