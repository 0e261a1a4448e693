import { Sprout } from "lucide-preact";
import { t } from "../../language/translate";
import { Button } from "../../ui/Button";
import { Problem, useRequest } from "../../ui/problems";
import { useGames } from "../../ui/serverInfo";
import { MenuItem } from "../dialogs/MenuItem";
import { openPanel } from "../panels";
import type { ScreenProps, TableProps } from "../screens";
import { goOn, sequel, useSequelWatch } from "./sequel";

/** At the ending. */
export function GoOnButton({ session }: ScreenProps) {
  useSequelWatch(session);
  return (
    <Button variant="soft" icon={Sprout} onClick={() => openPanel({ name: "sequel" })}>
      {sequel.value ? t("Join the sequel") : t("Go on in this world")}
    </Button>
  );
}

export function GoOn({ session, screens }: TableProps) {
  const { run, busy, problem } = useRequest();
  const here = session.game.value;
  const own = screens?.sequel;
  const players = session.seats.value.filter((seat) => !seat.left).length;
  const games = (useGames() ?? [])
    .filter((game) => game.max_seats >= players)
    .sort((a, b) => Number(b.id === here) - Number(a.id === here));
  return (
    <>
      {sequel.value ? (
        <>
          <p>
            {t("The story goes on at a new table, and your seat has gone with it. This one stays as it is.")}
          </p>
          <Button variant="primary" aria-busy={busy.value} onClick={() => run(() => goOn(session))}>
            {t("Go to the new table")}
          </Button>
        </>
      ) : (
        <>
          <p>
            {t(
              "Choose together: there is one sequel, with a book of its own, and this table stays as it is. Before it begins, friends can join and anyone can stay away.",
            )}
          </p>
          <div class="menu" aria-busy={busy.value}>
            {games.map(({ id, title }) => (
              <MenuItem
                key={id}
                icon={Sprout}
                label={id === here && own ? t(own.label) : t("Go on with {game}", { game: title })}
                note={
                  id === here && own
                    ? t(own.note)
                    : t("The seats and the notebook come along. What this game established becomes cards.")
                }
                confirm={t("Make the new table")}
                onPick={() => run(() => goOn(session, id))}
              />
            ))}
          </div>
        </>
      )}
      <Problem text={problem.value} />
    </>
  );
}
