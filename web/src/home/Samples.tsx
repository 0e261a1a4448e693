import { t } from "../language/translate";
import { url } from "../sync/http";
import { useGames, useServer } from "../ui/serverInfo";
import { TableCard } from "./TableCard";

export function Samples() {
  const samples = useServer()?.samples;
  const games = useGames();
  if (!samples?.length) return null;
  return (
    <>
      <h2>{t("Sample games")}</h2>
      <ul class="stack">
        {samples.map(({ table, game, title }) => (
          <TableCard
            key={table}
            game={game}
            title={title}
            href={url(`t/${table}`)}
            caption={t("{game} · a finished sample", {
              game: games?.find((each) => each.id === game)?.title ?? game,
            })}
          />
        ))}
      </ul>
    </>
  );
}
