import { useSignal } from "@preact/signals";
import { Dices, SlidersHorizontal, Trash2 } from "lucide-preact";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/TextField";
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
        <TextField label="The table’s name" value={title} maxLength={80} required />
        <Button type="submit">Rename</Button>
      </form>
      <div class="menu">
        {options && options.fields.length > 0 && (
          <MenuItem icon={SlidersHorizontal} label={options.title} onPick={() => openPrompt(options)} />
        )}
        <MenuItem
          icon={Dices}
          label={real ? "Stop using real fists and dice" : "Use real fists and dice"}
          note={
            real ? undefined : "For one room: throw and roll for real, then enter it. The table has to agree."
          }
          onPick={() => pick(session, "set_real_throws", { on: !real })}
        />
        <MenuItem
          icon={Trash2}
          label="Delete this table"
          note="Every seat has to agree. The server’s host can bring it back for 30 days."
          confirm="Ask to delete it"
          onPick={() => pick(session, "delete_table")}
        />
      </div>
    </>
  );
}
