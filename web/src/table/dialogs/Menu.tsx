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
import { t, tn } from "../../language/translate";
import type { Prompt } from "../../protocol/types.gen";
import { url } from "../../sync/http";
import { rulesLink } from "../../ui/languages";
import { dark, toggleDark } from "../../ui/media";
import { eveningText } from "../../ui/text/dates";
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
      {!prompts.length && <p class="caption">{t("No move is open to you just now.")}</p>}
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
              label={t("Take back my last move")}
              note={last.alone ? last.title : t("{move}. The table has to agree.", { move: last.title })}
              onPick={() => pick(session, "take_back", { move: last.move })}
            />
          )}
          {screens && !session.ended.value && (
            <MenuItem icon={Lightbulb} label={t("Stuck?")} onPick={opens({ name: "sparks" })} />
          )}
          {asides.map((prompt) => (
            <MoveItem key={prompt.id} {...{ session, screens, prompt }} />
          ))}
          <MenuItem
            icon={Shield}
            label={t("Things to leave out")}
            note={leftOut ? tn(leftOut, "{count} subject", "{count} subjects") : undefined}
            onPick={opens({ name: "safety" })}
          />
          <MenuItem icon={CircleUser} label={t("Your seat")} onPick={opens({ name: "seat", seat: you })} />
          <MenuItem
            icon={CalendarClock}
            label={t("Stop for tonight")}
            note={evening && t("Next evening: {date}", { date: evening })}
            onPick={opens({ name: "evening" })}
          />
          <MenuItem icon={Bell} label={t("Turn notices")} onPick={opens({ name: "notices" })} />
        </div>
      )}
      <div class="menu">
        <MenuItem
          icon={Link}
          label={t("Invite")}
          note={watching ? tn(watching, "{count} watching", "{count} watching") : undefined}
          onPick={opens({ name: "invite" })}
        />
        {you && (
          <MenuItem icon={Smartphone} label={t("Share this device")} onPick={opens({ name: "device" })} />
        )}
        {!you && !session.pending.value && (
          <MenuItem icon={Armchair} label={t("Take a seat")} onPick={opens({ name: "join" })} />
        )}
        <MenuItem icon={Tv} label={t("Big screen")} href={url(`t/${session.table}?big`)} />
      </div>
      <div class="menu">
        <MenuItem icon={BookDown} label={t("Storybook")} onPick={opens({ name: "storybook" })} />
        {screens && <MenuItem icon={History} label={t("Replay")} onPick={opens({ name: "replay" })} />}
        <MenuItem icon={BookOpen} label={t("All the rules")} href={rulesLink(session.game.value)} />
      </div>
      <div class="menu">
        <MenuItem
          icon={dark.value ? Sun : Moon}
          label={dark.value ? t("Light theme") : t("Dark theme")}
          onPick={toggleDark}
        />
        {you && <MenuItem icon={Settings} label={t("Table settings")} onPick={opens({ name: "settings" })} />}
      </div>
    </>
  );
}
