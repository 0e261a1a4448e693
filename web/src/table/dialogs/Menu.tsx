import {
  Armchair,
  Bell,
  BookDown,
  BookOpen,
  CalendarClock,
  CircleUser,
  Feather,
  History,
  Lightbulb,
  Link,
  Moon,
  Settings,
  Shield,
  Smartphone,
  Sun,
  Tv,
  Undo2,
} from "lucide-preact";
import type { Prompt } from "../../protocol/types.gen";
import { url } from "../../sync/http";
import { eveningText } from "../../ui/dates";
import { dark, toggleDark } from "../../ui/media";
import { counted } from "../../ui/words";
import { takeUp, unoffered } from "../frame/PromptButtons";
import { closePanel, openPanel, type Panel } from "../panels";
import type { TableProps } from "../screens";
import { MenuItem, pick } from "./MenuItem";

const opens = (next: Panel) => () => openPanel(next);

function MoveItem({ session, screens, prompt }: TableProps & { prompt: Prompt }) {
  function onPick() {
    closePanel();
    takeUp(session, prompt, screens);
  }
  return <MenuItem icon={Feather} label={prompt.title} onPick={onPick} />;
}

export function Moves({ session, screens }: TableProps) {
  const prompts = unoffered(session, screens);
  return (
    <div class="menu">
      {prompts.map((prompt) => (
        <MoveItem key={prompt.id} {...{ session, screens, prompt }} />
      ))}
      {!prompts.length && <p class="caption">No move is open to you just now.</p>}
    </div>
  );
}

export function TableMenu({ session, screens }: TableProps) {
  const you = session.you.value;
  const last = session.last_move.value;
  const leftOut = session.left_out.value.length;
  const evening = eveningText(session.next_evening.value);
  const watching = session.watching.value;
  const asides = unoffered(session, screens).filter((prompt) => prompt.aside);
  return (
    <>
      {you && (
        <div class="menu">
          {last && (
            <MenuItem
              icon={Undo2}
              label="Take back my last move"
              note={last.alone ? last.title : `${last.title}. The table has to agree.`}
              onPick={() => pick(session, "take_back", { move: last.move })}
            />
          )}
          {screens && !session.ended.value && (
            <MenuItem icon={Lightbulb} label="Stuck?" onPick={opens({ name: "sparks" })} />
          )}
          {asides.map((prompt) => (
            <MoveItem key={prompt.id} {...{ session, screens, prompt }} />
          ))}
          <MenuItem
            icon={Shield}
            label="Things to leave out"
            note={leftOut ? counted(leftOut, "subject") : undefined}
            onPick={opens({ name: "safety" })}
          />
          <MenuItem icon={CircleUser} label="Your seat" onPick={opens({ name: "seat", seat: you })} />
          <MenuItem
            icon={CalendarClock}
            label="Stop for tonight"
            note={evening && `Next evening: ${evening}`}
            onPick={opens({ name: "evening" })}
          />
          <MenuItem icon={Bell} label="Turn notices" onPick={opens({ name: "notices" })} />
        </div>
      )}
      <div class="menu">
        <MenuItem
          icon={Link}
          label="Invite"
          note={watching ? `${watching} watching` : undefined}
          onPick={opens({ name: "invite" })}
        />
        {you && <MenuItem icon={Smartphone} label="Share this device" onPick={opens({ name: "device" })} />}
        {!you && !session.pending.value && (
          <MenuItem icon={Armchair} label="Take a seat" onPick={opens({ name: "join" })} />
        )}
        <MenuItem icon={Tv} label="Big screen" href={url(`t/${session.table}?big`)} />
      </div>
      <div class="menu">
        <MenuItem icon={BookDown} label="Storybook" onPick={opens({ name: "storybook" })} />
        {screens && <MenuItem icon={History} label="Replay" onPick={opens({ name: "replay" })} />}
        <MenuItem icon={BookOpen} label="All the rules" href={url(`rules/${session.game.value}`)} />
      </div>
      <div class="menu">
        <MenuItem
          icon={dark.value ? Sun : Moon}
          label={dark.value ? "Light theme" : "Dark theme"}
          onPick={toggleDark}
        />
        {you && <MenuItem icon={Settings} label="Table settings" onPick={opens({ name: "settings" })} />}
      </div>
    </>
  );
}
