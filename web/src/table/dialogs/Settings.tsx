import { useSignal } from "@preact/signals";
import { Dices, SlidersHorizontal, Trash2 } from "lucide-preact";
import { t } from "../../language/translate";
import { Button } from "../../ui/Button";
import { LanguageField } from "../../ui/fields/LanguageField";
import { TextField } from "../../ui/fields/TextField";
import { openPrompt } from "../panels";
import type { ScreenProps } from "../screens";
import { MenuItem, pick } from "./MenuItem";

export function Settings({ session }: ScreenProps) {
  const title = useSignal(session.title.peek());
  const options = session.prompt("set_options", { ofTable: true });
  const real = session.real_throws.value;
  function retitle(event: Event) {
    event.preventDefault();
    pick(session, "retitle", { title: title.value });
  }
  return (
    <>
      <form class="one-line" onSubmit={retitle}>
        <TextField label={t("The table’s name")} value={title} maxLength={80} required />
        <Button type="submit">{t("Rename")}</Button>
      </form>
      <LanguageField
        label={t("The table’s language, for everyone")}
        chosen={session.language.value}
        onChoose={(language) =>
          language !== session.language.peek() && session.command("set_language", { language })
        }
      />
      <div class="menu">
        {options && options.fields.length > 0 && (
          <MenuItem icon={SlidersHorizontal} label={options.title} onPick={() => openPrompt(options)} />
        )}
        <MenuItem
          icon={Dices}
          label={real ? t("Stop using real fists and dice") : t("Use real fists and dice")}
          note={
            real
              ? undefined
              : t("For one room: throw and roll for real, then enter it. The table has to agree.")
          }
          onPick={() => pick(session, "set_real_throws", { on: !real })}
        />
        <MenuItem
          icon={Trash2}
          label={t("Delete this table")}
          note={t("Every seat has to agree. The server’s host can bring it back for 30 days.")}
          confirm={t("Ask to delete it")}
          onPick={() => pick(session, "delete_table")}
        />
      </div>
    </>
  );
}
