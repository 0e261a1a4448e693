import { Ellipsis, Link, Pause, Play } from "lucide-preact";
import { t } from "../../language/translate";
import { Button, IconButton } from "../../ui/Button";
import { phone } from "../../ui/media";
import { useGame } from "../../ui/serverInfo";
import { Brand } from "../../ui/site/Brand";
import { openPanel } from "../panels";
import type { ScreenProps } from "../screens";
import { Seats } from "../seats/Seats";

export function PauseButton({ session, seated }: ScreenProps & { seated?: boolean }) {
  if (!(seated ?? session.you.value)) return null;
  const paused = session.paused.value;
  const action = paused ? "resume" : "pause";
  return (
    <Button
      class="pause"
      icon={paused ? Play : Pause}
      onClick={() => session.command(action, {}, { once: true })}
    >
      {paused ? t("Resume") : t("Pause")}
    </Button>
  );
}

export function TableTitle({ session }: ScreenProps) {
  const game = useGame(session.game.value)?.title;
  const title = session.title.value || game;
  const under = [game === title ? "" : game, session.status.value].filter(Boolean);
  return (
    <div class="table-title">
      <h1 dir="auto">{title ?? "Hearthside"}</h1>
      <p class="caption">{(phone.value ? under.slice(-1) : under).join(" · ")}</p>
    </div>
  );
}

export function Header({ session }: ScreenProps) {
  return (
    <header class="table-header">
      <div class="table-name">
        <Brand />
        <TableTitle session={session} />
      </div>
      <Seats session={session} onPick={(seat) => openPanel({ name: "seat", seat })} />
      <div class="table-tools">
        {!phone.value && (
          <Button variant="quiet" icon={Link} onClick={() => openPanel({ name: "invite" })}>
            {t("Invite")}
          </Button>
        )}
        <PauseButton session={session} />
        <IconButton icon={Ellipsis} label={t("Table menu")} onClick={() => openPanel({ name: "menu" })} />
      </div>
    </header>
  );
}
