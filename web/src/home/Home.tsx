import { useSignal } from "@preact/signals";
import { BookOpen, KeyRound } from "lucide-preact";
import { t, tc } from "../language/translate";
import type { ReadSheet } from "../protocol/types.gen";
import { url } from "../sync/http";
import { visits } from "../sync/seats/seatTokens";
import { goToSeat } from "../table/seats/returning";
import { lazy } from "../ui/lazy";
import { phone, wide } from "../ui/media";
import { useGames, useServer } from "../ui/serverInfo";
import { PasteSeatLink } from "../ui/share/PasteSeatLink";
import { Brand } from "../ui/site/Brand";
import { LanguageButton } from "../ui/site/LanguageButton";
import { ThemeButton } from "../ui/site/ThemeButton";
import { useDroppedFile } from "./dropping";
import { GameChoice } from "./GameChoice";
import { GuestsOnly } from "./GuestsOnly";
import landscape from "./landscape.svg";
import { NewTable } from "./NewTable";
import { Samples } from "./Samples";
import { YourTables } from "./YourTables";
import "./home.css";
import "./game-choice.css";

const DeckChoice = lazy(async () => (await import("./decks/DeckChoice")).default);
const ImportButton = lazy(async () => (await import("../storybook/ImportButton")).default);

/** An installed page has no address bar to paste a link into. */
const installed = matchMedia("(display-mode: standalone)").matches;

export function Home() {
  const games = useGames();
  const server = useServer();
  const chosen = useSignal("");
  const deck = useSignal<ReadSheet | null>(null);
  const file = useSignal<File | null>(null);
  const withDecks = games?.find((each) => each.sheet_title);
  const askedFor = new URLSearchParams(location.search).has("deck") ? withDecks : undefined;
  const game = games?.find((each) => each.id === chosen.value) ?? askedFor ?? games?.[0];
  // A second row of large cards would push the start buttons off the screen.
  const compact = phone.value || (games?.length ?? 0) > (wide.value ? 3 : 2);
  const guest = server?.shared && !server.host && !server.passphrase;
  function openDropped(dropped: File) {
    if (withDecks && !game?.sheet_title) chosen.value = withDecks.id;
    file.value = dropped;
  }
  useDroppedFile(withDecks && !guest ? openDropped : undefined);
  return (
    <div class="home">
      <header>
        <Brand />
        {game && (
          <a class="button quiet" href={url(`rules/${game.id}`)}>
            <BookOpen size={18} /> <span>{tc("a short link", "How to play")}</span>
          </a>
        )}
        {!phone.value && <LanguageButton />}
        <ThemeButton />
      </header>
      <main>
        <div class="home-welcome">
          <h1>
            {t("Gather round.")} <em>{t("Make up a world.")}</em>
          </h1>
          <p>{t("Send your friends a link and begin. No accounts, no homework, no game master.")}</p>
        </div>
        {guest ? (
          <GuestsOnly />
        ) : (
          <section class="home-start" aria-label={t("Start a table")}>
            <div
              class={compact ? "game-choices compact" : "game-choices"}
              role="radiogroup"
              aria-label={t("Game")}
            >
              {games?.map((each) => (
                <GameChoice
                  key={each.id}
                  game={each}
                  chosen={each === game}
                  compact={compact}
                  onChoose={() => {
                    chosen.value = each.id;
                  }}
                />
              ))}
            </div>
            {game?.sheet_title && <DeckChoice game={game} chosen={deck} file={file} />}
            {game && <NewTable game={game} sheet={game.sheet_title ? deck.value?.sheet : undefined} />}
            {games?.length === 0 && <p class="problem">{t("No game is installed on this server.")}</p>}
          </section>
        )}
        <section class="stack your-tables" aria-labelledby="your-tables">
          <Samples />
          <h2 id="your-tables">{t("Your tables")}</h2>
          <YourTables />
          {server?.host && (
            <a class="button plain" href={url("host")}>
              <KeyRound size={18} /> {t("Host page")}
            </a>
          )}
          {!guest && installed && !visits().length && <PasteSeatLink onSeat={goToSeat} />}
          {!guest && <ImportButton passphrase={server?.passphrase ?? false} />}
          {phone.value && <LanguageButton named />}
        </section>
      </main>
      <div class="landscape">
        <img src={landscape} alt="" />
      </div>
    </div>
  );
}
