import { useEffect, useMemo } from "preact/hooks";
import { t } from "../language/translate";
import { markSeatLinkOffered } from "../sync/seats/seatLinks";
import { heldSeats, takeSeat } from "../sync/seats/seatTokens";
import type { Session } from "../sync/session";
import { TableStore } from "../sync/tableStore";
import { speak } from "../ui/languages";
import { lazy } from "../ui/lazy";
import { clearToasts, toast } from "../ui/messages";
import { Sorry } from "../ui/site/Sorry";
import { installWithSeat } from "./installing";
import { openPanel } from "./panels";
import type { GameScreens, ScreenProps } from "./screens";
import { Table } from "./Table";

const BigScreen = lazy(async () => (await import("./big-screen/BigScreen")).BigScreen);

/** Reads a link's fragment, and takes it out of the address bar so that no token is shared by accident. */
function takeFragment(table: string): string | null {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (fragment.has("storybook")) openPanel({ name: "storybook" });
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  // An installed app starts from the same link for ever, so a seat that it has been given since comes first.
  const token = fragment.get("seat") ?? (heldSeats(table).length ? null : fragment.get("installed"));
  if (token) markSeatLinkOffered(table);
  // Only a token of the usual form is known not to end in punctuation of its own.
  return token?.replace(/^([0-9a-f]{32})\W+$/, "$1").match(/^[!-~]+$/)?.[0] ?? null;
}

/** Makes the table's store, and connects it to the browser's events. */
function openTable(table: string, watchOnly: boolean): TableStore {
  const token = takeFragment(table);
  if (token) takeSeat(table, token);
  const store = new TableStore(table, { toast, clearToasts }, watchOnly);
  addEventListener("hashchange", () => {
    const next = takeFragment(table);
    if (next) store.seats.sitAs(next);
  });
  addEventListener("beforeunload", (event) => store.moves.queue.durable || event.preventDefault());
  const wake = () => (document.hidden ? store.saveCopy() : store.connection?.wake());
  for (const event of ["visibilitychange", "online", "offline", "pageshow"])
    addEventListener(event, wake, true);
  // Nothing on screen tells a socket from HTTP, so the document says which for whoever inspects it.
  store.transport.subscribe((transport) => document.documentElement.setAttribute("data-line", transport));
  return store;
}

type LoadScreens = (game: string) => Promise<GameScreens>;

/** The table or the big screen, once its language and the game's screens have been fetched. */
function withScreens({ game, language }: Session, load: LoadScreens, big: boolean) {
  const Layout = big ? BigScreen : Table;
  return lazy<ScreenProps>(async () => {
    // Offline, only the last copy of the table tells its language.
    await speak(language.peek());
    const screens = await load(game.peek());
    return ({ session }) => (
      <Layout
        session={session}
        screens={session.started.value ? { ...screens, ...screens.varying?.(session) } : null}
      />
    );
  });
}

export function TablePage({ table, loadScreens }: { table: string; loadScreens: LoadScreens }) {
  const big = new URLSearchParams(location.search).has("big");
  const store = useMemo(() => openTable(table, big), [table, big]);
  const session = store.session.value;
  useEffect(() => void (session && installWithSeat(session)), [session]);
  useEffect(() => session?.language.subscribe(speak), [session]);
  const Game = useMemo(() => session && withScreens(session, loadScreens, big), [session]);
  if (store.refusal.value)
    return <Sorry title={t("This table cannot be opened")}>{store.refusal.value.message}</Sorry>;
  if (session && Game) return <Game session={session} />;
  if (store.online.value) return null;
  return (
    <Sorry title={t("Waiting for the server")}>
      {t("It does not answer just now. This page keeps trying.")}
    </Sorry>
  );
}
