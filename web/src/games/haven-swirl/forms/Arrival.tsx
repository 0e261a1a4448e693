import { useSignal } from "@preact/signals";
import { ArrowDown, ArrowUp, Check } from "lucide-preact";
import { t, tn } from "../../../language/translate";
import type { FormProps } from "../../../table/screens";
import { Avatar } from "../../../ui/Avatar";
import { Button, IconButton } from "../../../ui/Button";
import { Chip } from "../../../ui/Chip";
import { announce } from "../../../ui/messages";
import { offered } from "../moves/parts";
import { describe } from "../terms";
import { bothNames, nameOf } from "../view";
import type { View } from "../view.gen";
import { Form } from "./Form";

export function ArrivalForm(form: FormProps<View>) {
  const { session } = form;
  const view = session.view.value;
  const order = useSignal(offered(form.prompt, "order"));

  function move(from: number, by: number) {
    const seats = [...order.value];
    const seat = seats[from];
    if (!seat || !seats[from + by]) return;
    // Moving the neighbour instead leaves the pressed button in the DOM, so it keeps the focus.
    seats.splice(from, 0, ...seats.splice(from + by, 1));
    order.value = seats;
    announce(t("{name} is now number {number}.", { name: nameOf(session, seat), number: from + by + 1 }));
    const pressed = document.activeElement;
    requestAnimationFrame(() => pressed instanceof HTMLElement && pressed.focus());
  }

  return (
    <Form {...form} values={() => ({ order: order.value })} icon={Check} button={t("That’s the order")}>
      <p>
        {t("Talk it over; one of you sets it for all. The earliest is the First, who has the first month.")}
      </p>
      <ol class="haven-order">
        {order.value.map((seat, turn) => {
          const character = view.characters[seat];
          const name = nameOf(session, seat);
          return (
            <li key={seat}>
              <Avatar seat={session.seat(seat)} size={30} />
              <div>
                <p class="row">
                  <strong dir="auto">{bothNames(session, seat)}</strong>
                  {turn === 0 && <Chip tone="ember">{t("The First")}</Chip>}
                </p>
                {character && <p class="caption">{describe(character)}</p>}
              </div>
              <IconButton
                icon={ArrowUp}
                label={t("{name} came earlier", { name })}
                aria-disabled={turn === 0}
                onClick={() => move(turn, -1)}
              />
              <IconButton
                icon={ArrowDown}
                label={t("{name} came later", { name })}
                aria-disabled={turn === order.value.length - 1}
                onClick={() => move(turn, 1)}
              />
            </li>
          );
        })}
      </ol>
      {view.notes.map(({ text, offers }) => (
        <div key={text} class="haven-note">
          <p>{text}</p>
          <div class="row">
            {Object.entries(offers).map(([label, values]) => (
              <Button key={label} onClick={() => session.send("set_options", values)}>
                {label}
              </Button>
            ))}
          </div>
        </div>
      ))}
      <p class="caption" aria-live="polite">
        {tn(view.months.length, "The year has {count} month.", "The year has {count} months.")}
        {view.first_throws_against_world && ` ${t("House rule: the First throws against the world.")}`}
      </p>
    </Form>
  );
}
