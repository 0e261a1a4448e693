import { useSignal } from "@preact/signals";
import { ArchiveRestore, DoorOpen, KeyRound, Link } from "lucide-preact";
import { useArt } from "../home/art";
import { language, t } from "../language/translate";
import type { HostedTable, SeatRequest } from "../protocol/types.gen";
import { url } from "../sync/http";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useRequest } from "../ui/problems";
import { useGame, useInvitation } from "../ui/serverInfo";
import { ShareLink } from "../ui/share/ShareLink";
import { act } from "./overview";
import { SeatLinks } from "./SeatLinks";
import "../home/game-choice.css";
import "../home/your-tables.css";

const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });

function standingOf({ stage, changed_at, kept_until }: HostedTable): string {
  if (stage === "unreadable") return "";
  if (stage === "deleted")
    return t("deleted, and kept until {date}", { date: day(kept_until ?? changed_at) });
  if (stage === "gathering") return t("not started");
  return stage === "finished"
    ? t("finished, last changed {date}", { date: day(changed_at) })
    : t("last played {date}", { date: day(changed_at) });
}

function Knock({ table, request }: { table: HostedTable; request: SeatRequest }) {
  const { run, busy, problem } = useRequest();
  const { id, claim, name } = request;
  const answer = (how: string) => run(() => act(`tables/${table.id}/requests/${id}/${how}`));
  return (
    <li class="host-knock">
      <DoorOpen size={22} />
      <p>
        <b>{claim ? t("Someone asks for {name}’s seat.", { name }) : t("{name} asks to join.", { name })}</b>{" "}
        {claim && (
          <span class="caption">
            {table.here.includes(claim)
              ? t("{name} is connected on another device, and would lose the seat there.", { name })
              : t("Make sure that it is {name}.", { name })}
          </span>
        )}
      </p>
      <Button variant="quiet" onClick={() => answer("turn-away")}>
        {t("Turn away")}
      </Button>
      <Button aria-busy={busy.value} onClick={() => answer("admit")}>
        {t("Let them in")}
      </Button>
      <Problem text={problem.value} />
    </li>
  );
}

function Invitation({ table }: { table: HostedTable }) {
  const invitation = useInvitation(table.id);
  if (!invitation) return null;
  return (
    <ShareLink link={invitation.link} label={t("The invitation")}>
      <p>
        {t(
          "Send everyone this one link. Those who have played here before paste their seat link there, or knock and are let in.",
        )}
      </p>
      {invitation.reach === "machine" && <p class="problem">{t("Only this computer can open it.")}</p>}
    </ShareLink>
  );
}

export function HostedTableCard({ table }: { table: HostedTable }) {
  const { Art, Thumb = Art } = useArt(table.game);
  const game = useGame(table.game)?.title ?? table.game;
  const dialog = useSignal<"invitation" | "seats" | null>(null);
  const { run, busy, problem } = useRequest();
  const title = table.title || game || t("A table that cannot be read");
  const open = table.stage !== "deleted" && table.stage !== "unreadable";
  return (
    <li class="card host-table" data-stage={table.stage}>
      <div class="your-table-art lit" aria-hidden="true">
        <Thumb />
      </div>
      <div>
        <h3 dir="auto">{open ? <a href={url(`t/${table.id}`)}>{title}</a> : title}</h3>
        <p class="caption">{[title !== game && game, standingOf(table)].filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row host-table-buttons">
        {open && (
          <Button icon={Link} onClick={() => (dialog.value = "invitation")}>
            {t("Invitation")}
          </Button>
        )}
        {open && table.seats.some((seat) => !seat.companion) && (
          <Button variant="soft" icon={KeyRound} onClick={() => (dialog.value = "seats")}>
            {t("Lost seat")}
          </Button>
        )}
        {table.stage === "deleted" && (
          <Button
            icon={ArchiveRestore}
            aria-busy={busy.value}
            onClick={() => run(() => act(`tables/${table.id}/undelete`))}
          >
            {t("Bring it back")}
          </Button>
        )}
      </div>
      {table.seats.length > 0 && (
        <ul class="row host-seats">
          {table.seats.map((seat) => (
            <li key={seat.id}>
              <Avatar seat={seat} /> <bdi>{seat.name}</bdi>
              {table.here.includes(seat.id) && <span class="host-here">{t("here")}</span>}
            </li>
          ))}
        </ul>
      )}
      <ul class="stack host-knocks" aria-live="polite">
        {table.requests.map((request) => (
          <Knock key={request.id} table={table} request={request} />
        ))}
      </ul>
      <Problem text={problem.value || table.problem} />
      {dialog.value && (
        <Dialog title={title} onClose={() => (dialog.value = null)}>
          {dialog.value === "seats" ? <SeatLinks table={table} /> : <Invitation table={table} />}
        </Dialog>
      )}
    </li>
  );
}
