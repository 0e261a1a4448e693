import { useSignal } from "@preact/signals";
import { BookOpen, Flame } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Snapshot } from "../protocol/types.gen";
import { Refused, request, url } from "../sync/http";
import { forgetTable, type Visit, visits } from "../sync/seatTokens";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Chip } from "../ui/Chip";
import { useGame } from "../ui/serverInfo";
import { listed } from "../ui/words";
import { TableCard } from "./TableCard";

const REFRESH = 30_000;
const AT_FIRST = 4;
const MOST_ASKED = 40;

interface Glance {
  visit: Visit;
  table: Snapshot | Refused;
}

async function glance(visit: Visit): Promise<Glance> {
  const asked = request<Snapshot>(`api/tables/${visit.table}`, { token: visit.held[0]?.token });
  return { visit, table: await asked.catch((refusal: Refused) => refusal) };
}

function isYourTurn({ visit, table }: Glance): boolean {
  if (table instanceof Refused || table.paused || !table.started) return false;
  const awaited = visit.held.some(({ seat }) => seat && table.awaited.includes(seat));
  return awaited || table.prompts.some((prompt) => prompt.needed);
}

function Standing({ glanced, table }: { glanced: Glance; table: Snapshot }) {
  if (isYourTurn(glanced)) {
    return (
      <Chip tone="ember" icon={Flame}>
        Your turn
      </Chip>
    );
  }
  if (table.ended) {
    return (
      <a class="your-table-book" href={url(`t/${glanced.visit.table}#storybook`)}>
        <BookOpen size={17} /> Read the storybook
      </a>
    );
  }
  return <span class="caption">{waitOf(table)}</span>;
}

function waitOf(table: Snapshot): string {
  if (table.displaced) return "Someone has your seat";
  if (table.pending) return "Waiting to be let in";
  if (table.paused) return "Paused";
  const names = table.seats.filter((seat) => table.awaited.includes(seat.id)).map((seat) => seat.name);
  if (!table.started || !names.length) return "";
  return `Waiting for ${names.length > 2 ? `${names.length} players` : listed(names)}`;
}

function YourTable({ glanced, table }: { glanced: Glance; table: Snapshot }) {
  const game = useGame(table.game)?.title ?? table.game;
  const title = table.title || game;
  const status = table.ended ? "finished" : table.started ? table.status : "not started";
  return (
    <TableCard
      game={table.game}
      title={title}
      href={url(`t/${glanced.visit.table}`)}
      caption={[title !== game && game, status].filter(Boolean).join(" · ")}
      yourTurn={isYourTurn(glanced)}
    >
      <span class="your-table-seats">
        {table.seats.map((seat) => !seat.left && <Avatar key={seat.id} seat={seat} size={27} named />)}
      </span>
      <Standing glanced={glanced} table={table} />
    </TableCard>
  );
}

export function YourTables() {
  const glances = useSignal<Glance[] | null>(null);
  const all = useSignal(false);

  useEffect(() => {
    async function refresh() {
      const fresh = await Promise.all(visits().slice(0, MOST_ASKED).map(glance));
      if (glances.peek() && fresh.some(({ table }) => table instanceof Refused && table.passing)) return;
      glances.value = fresh.toSorted((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a)));
      document.title = fresh.some(isYourTurn) ? "Your turn · Hearthside" : "Hearthside";
    }
    const onVisible = () => document.hidden || refresh();
    refresh();
    const timer = setInterval(refresh, REFRESH);
    document.addEventListener("visibilitychange", onVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onVisible);
    };
  }, [glances]);

  function forget(gone: Glance) {
    forgetTable(gone.visit.table);
    glances.value = glances.value?.filter((each) => each !== gone) ?? null;
  }

  if (!glances.value) return null;
  if (!glances.value.length) {
    return (
      <p class="your-tables-empty">
        The tables that you sit at wait for you here, tonight or next week. If a friend sent you a link, just
        open it.
      </p>
    );
  }
  const shown = all.value ? glances.value : glances.value.slice(0, AT_FIRST);
  return (
    <>
      <ul class="stack">
        {shown.map((each) =>
          each.table instanceof Refused ? (
            <li key={each.visit.table} class="your-tables-empty row">
              <p>{each.table.message}</p>
              {!each.table.passing && <Button onClick={() => forget(each)}>Take it off this list</Button>}
            </li>
          ) : (
            <YourTable key={each.visit.table} glanced={each} table={each.table} />
          ),
        )}
      </ul>
      {shown.length < glances.value.length && (
        <Button
          variant="soft"
          onClick={() => {
            all.value = true;
          }}
        >
          Show all {glances.value.length}
        </Button>
      )}
    </>
  );
}
