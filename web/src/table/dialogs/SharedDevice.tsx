import { useSignal } from "@preact/signals";
import { t } from "../../language/translate";
import type { Colour } from "../../protocol/types.gen";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { freeColour, NameField } from "../../ui/fields/NameField";
import { sittingHere } from "../HandOver";
import { closePanel } from "../panels";
import type { ScreenProps } from "../screens";
import { useAsking } from "./Join";

export function SharedDevice({ session }: ScreenProps) {
  const name = useSignal("");
  const wanted = useSignal<Colour>("rust");
  const { ask, problem } = useAsking(session, (token, seat) => {
    session.hold(token, seat);
    name.value = "";
    // The knock is answered on the table, behind this dialog.
    if (!seat) closePanel();
  });
  const here = sittingHere(session);
  const taken = session.seats.value.map((seat) => seat.colour);
  const colour = freeColour(wanted.value, taken);
  const elsewhere = session.seats.value.filter(
    (seat) => !seat.left && !seat.companion && !here.some((each) => each.seat.id === seat.id),
  );

  function add(event: Event) {
    event.preventDefault();
    ask({ name: name.value, colour });
  }

  return (
    <>
      <p>
        {t(
          "Several players can use this one screen. It says whom to pass it to, and hides each sealed choice.",
        )}
      </p>
      <ul class="lines" aria-label={t("At this device")}>
        {here.map(({ seat, token }) => (
          <li key={seat.id}>
            <Avatar seat={seat} size={30} />
            <bdi>{seat.name}</bdi>
            {seat.id === session.you.value ? (
              <span class="caption">{t("has it now")}</span>
            ) : (
              <Button onClick={() => session.sitAs(token)}>{t("I am {name}", { name: seat.name })}</Button>
            )}
          </li>
        ))}
      </ul>
      <form class="stack" onSubmit={add}>
        <NameField
          label={t("Another player’s name")}
          name={name}
          colour={colour}
          taken={taken}
          onColour={(next) => {
            wanted.value = next;
          }}
        />
        <Button type="submit" variant="primary">
          {t("Seat them here")}
        </Button>
      </form>
      {problem}
      {elsewhere.length > 0 && (
        <div class="field">
          <p class="caption">
            {t("For someone who is already playing, open their seat link here, or ask for their seat.")}
          </p>
          <div class="row">
            {elsewhere.map((seat) => (
              <Button key={seat.id} onClick={() => ask({ name: seat.name, claim: seat.id })}>
                <Avatar seat={seat} /> {t("Bring {name} here", { name: seat.name })}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
