import { useSignal } from "@preact/signals";
import { ArchiveRestore, DoorOpen, KeyRound, Link } from "lucide-preact";
import { useArt } from "../home/art";
import type { HostedTable, SeatRequest } from "../protocol/types.gen";
import { url } from "../sync/http";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useRequest } from "../ui/problems";
import { useGame, useInvitation } from "../ui/serverInfo";
import { ShareLink } from "../ui/share/ShareLink";
import { isolated } from "../ui/words";
import { act } from "./overview";
import { SeatLinks } from "./SeatLinks";
import "../home/game-choice.css";
import "../home/your-tables.css";

const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString("en-GB", { dateStyle: "medium" });

function standingOf({ stage, changed_at, kept_until, problem }: HostedTable): string {
  if (stage === "unreadable") return problem;
  if (stage === "deleted") return `deleted, and kept until ${day(kept_until ?? changed_at)}`;
  if (stage === "gathering") return "not started";
  return stage === "finished"
    ? `finished, last changed ${day(changed_at)}`
    : `last played ${day(changed_at)}`;
}

function Knock({ table, request }: { table: HostedTable; request: SeatRequest }) {
  const { run, busy, problem } = useRequest();
  const { id, claim } = request;
  const name = isolated(request.name);
  return (
    <li class="host-knock">
      <DoorOpen size={22} />
      <p>
        <b>{claim ? `Someone asks for ${name}’s seat.` : `${name} asks to join.`}</b>{" "}
        {claim && (
          <span class="caption">
            {table.here.includes(claim)
              ? `${name} is connected on another device, and would lose the seat there.`
              : `Make sure that it is ${name}.`}
          </span>
        )}
      </p>
      <Button
        aria-busy={busy.value}
        onClick={() => run(() => act(`tables/${table.id}/requests/${id}/admit`))}
      >
        Let them in
      </Button>
      <Problem text={problem.value} />
    </li>
  );
}

function Invitation({ table }: { table: HostedTable }) {
  const invitation = useInvitation(table.id);
  if (!invitation) return null;
  return (
    <ShareLink link={invitation.link} label="The invitation">
      <p>
        Send everyone this one link. Those who have played here before paste their seat link there, or knock
        and are let in.
      </p>
      {invitation.reach === "machine" && <p class="problem">Only this computer can open it.</p>}
    </ShareLink>
  );
}

export function HostedTableCard({ table }: { table: HostedTable }) {
  const { Art, Thumb = Art } = useArt(table.game);
  const game = useGame(table.game)?.title ?? table.game;
  const dialog = useSignal<"invitation" | "seats" | null>(null);
  const { run, busy, problem } = useRequest();
  const title = table.title || game || "A table that cannot be read";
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
            Invitation
          </Button>
        )}
        {open && table.seats.some((seat) => !seat.companion) && (
          <Button variant="soft" icon={KeyRound} onClick={() => (dialog.value = "seats")}>
            Lost seat
          </Button>
        )}
        {table.stage === "deleted" && (
          <Button
            icon={ArchiveRestore}
            aria-busy={busy.value}
            onClick={() => run(() => act(`tables/${table.id}/undelete`))}
          >
            Bring it back
          </Button>
        )}
      </div>
      {table.seats.length > 0 && (
        <ul class="row host-seats">
          {table.seats.map((seat) => (
            <li key={seat.id}>
              <Avatar seat={seat} /> <bdi>{seat.name}</bdi>
              {table.here.includes(seat.id) && <span class="host-here">here</span>}
            </li>
          ))}
        </ul>
      )}
      <ul class="stack host-knocks" aria-live="polite">
        {table.requests.map((request) => (
          <Knock key={request.id} table={table} request={request} />
        ))}
      </ul>
      <Problem text={problem.value} />
      {dialog.value && (
        <Dialog title={title} onClose={() => (dialog.value = null)}>
          {dialog.value === "seats" ? <SeatLinks table={table} /> : <Invitation table={table} />}
        </Dialog>
      )}
    </li>
  );
}
