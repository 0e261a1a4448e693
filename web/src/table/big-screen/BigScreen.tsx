import { Maximize, WifiOff } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { language, t } from "../../language/translate";
import { heldSeats } from "../../sync/seats/seatTokens";
import { Boundary } from "../../ui/Boundary";
import { IconButton } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { useInvitation } from "../../ui/serverInfo";
import { QrCode } from "../../ui/share/QrCode";
import { Brand } from "../../ui/site/Brand";
import { rich } from "../../ui/text/rich";
import { Banners } from "../frame/Banners";
import { PauseButton, TableTitle } from "../frame/Header";
import { speakerOf } from "../notebook/cards";
import type { ScreenProps, StillProps, TableProps } from "../screens";
import { Seats } from "../seats/Seats";
import "./big-screen.css";

const PlainStill = lazy<StillProps>(async () => (await import("../../map/ui/PlainStill")).default);

function Latest({ session }: ScreenProps) {
  const told = session.entries.value.filter((entry) => entry.kind !== "talk" && !entry.aside);
  return (
    <ol class="big-latest" aria-label={t("Lately")}>
      {told.slice(-4).map((entry) => (
        <li key={entry.id} class="prose" dir="auto">
          {entry.speaker && <bdi class="big-speaker">{speakerOf(session, entry)} </bdi>}
          {entry.text}
        </li>
      ))}
    </ol>
  );
}

function WayIn({ session }: ScreenProps) {
  const invitation = useInvitation(session.table);
  if (!invitation) return null;
  if (invitation.reach === "machine") {
    return (
      <p class="big-unreachable">
        <WifiOff />
        <span>
          {rich(
            t(
              "Phones cannot reach this server. Start it again with {option}, and a code to scan appears here.",
            ),
            { option: <code>--lan</code> },
          )}
        </span>
      </p>
    );
  }
  return (
    <figure class="big-code">
      <QrCode text={invitation.link} label={t("The invitation, as a QR code")} />
      <figcaption>{t("Scan to join")}</figcaption>
    </figure>
  );
}

/** For a television in the room: what a spectator may see, large. */
export function BigScreen({ session, screens }: TableProps) {
  const Still = screens?.Still ?? PlainStill;
  const title = session.title.value;
  useEffect(() => {
    document.title = [t("Big screen"), title, "Hearthside"].filter(Boolean).join(" · ");
  }, [title, language.value]);
  const code = !session.ended.value && <WayIn session={session} />;
  return (
    <div class="big-screen">
      <header class="table-header">
        <div class="table-name">
          <Brand />
          <TableTitle session={session} />
        </div>
        <Seats session={session} />
        <div class="table-tools">
          {/* The screen watches as a spectator, so it pauses with any seat that this browser holds. */}
          <PauseButton session={session} seated={heldSeats(session.table).length > 0} />
          {document.fullscreenEnabled && (
            <IconButton
              icon={Maximize}
              label={t("Fill the screen")}
              onClick={() => document.documentElement.requestFullscreen()}
            />
          )}
        </div>
      </header>
      <main class="table-board">
        <Banners session={session} />
        <Boundary>
          {screens ? (
            <Still
              view={session.view.value}
              seats={session.seats.value}
              marks={session.marks}
              board={session.board.value}
            />
          ) : (
            code
          )}
        </Boundary>
      </main>
      <aside class="card big-side" aria-label={t("Now")}>
        <div aria-live="polite">
          <h2>{session.now.value}</h2>
          <p class="big-hint">{session.hint.value}</p>
        </div>
        <Latest session={session} />
        {screens && code}
      </aside>
    </div>
  );
}
