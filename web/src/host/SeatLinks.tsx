import { useSignal } from "@preact/signals";
import { t } from "../language/translate";
import type { HostedTable, Joined, Seat } from "../protocol/types.gen";
import { goToSeat } from "../table/seats/returning";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Problem, useRequest } from "../ui/problems";
import { useInvitation } from "../ui/serverInfo";
import { ShareLink } from "../ui/share/ShareLink";
import { act } from "./overview";

/** Makes a new link for someone who has lost their seat. */
export function SeatLinks({ table }: { table: HostedTable }) {
  const invitation = useInvitation(table.id);
  const made = useSignal<{ name: string; token: string } | null>(null);
  const { run, problem } = useRequest();
  const make = ({ id, name }: Seat) =>
    run(async () => {
      made.value = {
        name,
        token: (await act<Joined>(`tables/${table.id}/seats/${id}/link`)).token,
      };
    });

  if (made.value && invitation) {
    const { name, token } = made.value;
    return (
      <>
        <ShareLink link={`${invitation.link}#seat=${token}`} label={t("{name}’s seat link", { name })}>
          <p>{t("Send this to {name} alone. Whoever has it plays that seat.", { name })}</p>
        </ShareLink>
        <Button variant="soft" onClick={() => goToSeat({ table: table.id, token })}>
          {t("That is me: sit down here")}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>
        {t("A new link ends that seat’s old ones, and drops any hand that it has sealed. The story says so.")}
      </p>
      <ul class="stack">
        {table.seats
          .filter((seat) => !seat.companion)
          .map((seat) => (
            <li key={seat.id} class="host-lost-seat">
              <Avatar seat={seat} size={32} />
              <p>
                <bdi>{seat.name}</bdi>{" "}
                {table.here.includes(seat.id) && <span class="host-here">{t("here")}</span>}
              </p>
              <Button aria-label={t("New link for {name}", { name: seat.name })} onClick={() => make(seat)}>
                {t("New link")}
              </Button>
            </li>
          ))}
      </ul>
      <Problem text={problem.value} />
    </>
  );
}
