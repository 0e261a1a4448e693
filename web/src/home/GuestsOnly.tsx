import { t } from "../language/translate";
import { goToSeat } from "../table/seats/returning";
import { PasteSeatLink } from "../ui/share/PasteSeatLink";

/** In place of the games and the form for a new table, where only the host can make one. */
export function GuestsOnly() {
  return (
    <div class="card stack guests-only">
      <h2>{t("You are a guest here")}</h2>
      <p>{t("Only this server’s host starts tables. Ask them for an invitation.")}</p>
      <PasteSeatLink onSeat={goToSeat} />
      <p class="caption">{t("Are you the host? Open the link that the server printed when it started.")}</p>
    </div>
  );
}
