import { useSignal, useSignalEffect } from "@preact/signals";
import { BookOpen, Flame } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t, tn } from "../language/translate";
import type { Snapshot } from "../protocol/types.gen";
import { forgetTable } from "../storage/stored";
import { Refused, request, url } from "../sync/http";
import { lastSeen } from "../sync/lastSeen";
import { isOwed } from "../sync/owed";
import { type Visit, visits } from "../sync/seats/seatTokens";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Chip } from "../ui/Chip";
import { useGame } from "../ui/serverInfo";
import { eveningText } from "../ui/text/dates";
import { listed } from "../ui/text/words";
import { TableCard } from "./TableCard";

const REFRESH = 30_000;
const AT_FIRST = 4;
const MOST_ASKED = 40;

interface KnownTable {
  visit: Visit;
  table: Snapshot | Refused;
}

async function lookUp(visit: Visit): Promise<KnownTable> {
  const asked = request<Snapshot>(`api/tables/${visit.table}`, { token: visit.held[0]?.token });
  const otherwise = async (refusal: Refused) =>
    (refusal.transient && (await lastSeen(visit.table, visit.held[0]?.token))?.snapshot) || refusal;
  return { visit, table: await asked.catch(otherwise) };
}

function isYourTurn({ visit, table }: KnownTable): boolean {
  if (table instanceof Refused || table.paused || !table.started) return false;
  const awaited = visit.held.some(({ seat }) => seat && table.awaited.includes(seat));
  return awaited || table.prompts.some(isOwed);
}

function Standing({ known, table }: { known: KnownTable; table: Snapshot }) {
  if (isYourTurn(known)) {
    return (
      <Chip tone="ember" icon={Flame}>
        {t("Your turn")}
      </Chip>
    );
  }
  if (table.ended) {
    return (
      <a class="your-table-book" href={url(`t/${known.visit.table}#storybook`)}>
        <BookOpen size={17} /> {t("Read the storybook")}
      </a>
    );
  }
  return <span class="caption">{waitOf(table)}</span>;
}

function waitOf(table: Snapshot): string {
  if (table.displaced) return t("Someone has your seat");
  if (table.pending) return t("Waiting to be let in");
  if (table.paused) return t("Paused");
  const names = table.seats.filter((seat) => table.awaited.includes(seat.id)).map((seat) => seat.name);
  if (!table.started || !names.length) return "";
  if (names.length > 2) return tn(names.length, "Waiting for {count} player", "Waiting for {count} players");
  return t("Waiting for {names}", { names: listed(names) });
}

function YourTable({ known, table }: { known: KnownTable; table: Snapshot }) {
  const game = useGame(table.game)?.title ?? table.game;
  const title = table.title || game;
  const status = table.ended ? t("finished") : table.started ? table.status : t("not started");
  const evening = !table.ended && eveningText(table.next_evening);
  return (
    <TableCard
      game={table.game}
      title={title}
      href={url(`t/${known.visit.table}`)}
      caption={[title !== game && game, status].filter(Boolean).join(" · ")}
      note={evening ? t("Next evening: {date}", { date: evening }) : undefined}
      yourTurn={isYourTurn(known)}
    >
      <span class="your-table-seats">
        {table.seats.map((seat) => !seat.left && <Avatar key={seat.id} seat={seat} size={27} named />)}
      </span>
      <Standing known={known} table={table} />
    </TableCard>
  );
}

export function YourTables() {
  const tables = useSignal<KnownTable[] | null>(null);
  const all = useSignal(false);

  useEffect(() => {
    async function refresh() {
      const fresh = await Promise.all(visits().slice(0, MOST_ASKED).map(lookUp));
      if (tables.peek() && fresh.some(({ table }) => table instanceof Refused && table.transient)) return;
      tables.value = fresh.toSorted((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a)));
    }
    const onVisible = () => document.hidden || refresh();
    refresh();
    const timer = setInterval(refresh, REFRESH);
    document.addEventListener("visibilitychange", onVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", onVisible);
    };
  }, [tables]);

  useSignalEffect(() => {
    document.title = tables.value?.some(isYourTurn) ? `${t("Your turn")} · Hearthside` : "Hearthside";
  });

  function forget(gone: KnownTable) {
    forgetTable(gone.visit.table);
    tables.value = tables.value?.filter((each) => each !== gone) ?? null;
  }

  if (!tables.value) return null;
  if (!tables.value.length) {
    return (
      <p class="your-tables-empty">
        {t(
          "The tables that you sit at wait for you here, tonight or next week. If a friend sent you a link, just open it.",
        )}
      </p>
    );
  }
  const shown = all.value ? tables.value : tables.value.slice(0, AT_FIRST);
  return (
    <>
      <ul class="stack">
        {shown.map((each) =>
          each.table instanceof Refused ? (
            <li key={each.visit.table} class="your-tables-empty row">
              <p>{each.table.message}</p>
              {!each.table.transient && (
                <Button onClick={() => forget(each)}>{t("Take it off this list")}</Button>
              )}
            </li>
          ) : (
            <YourTable key={each.visit.table} known={each} table={each.table} />
          ),
        )}
      </ul>
      {shown.length < tables.value.length && (
        <Button
          variant="soft"
          onClick={() => {
            all.value = true;
          }}
        >
          {t("Show all {count}", { count: tables.value.length })}
        </Button>
      )}
    </>
  );
}
