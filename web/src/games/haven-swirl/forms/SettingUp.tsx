import { useSignal } from "@preact/signals";
import { ArrowDown, ArrowUp, Check, Tag } from "lucide-preact";
import { Avatar } from "../../../ui/Avatar";
import { Button, IconButton } from "../../../ui/Button";
import { Chip } from "../../../ui/Chip";
import { announce } from "../../../ui/messages";
import { SEEKING_ICONS, SPECIALTY_ICONS } from "../icons";
import { describe } from "../terms";
import { nameOf } from "../view";
import type { Character } from "../view.gen";
import { draftOf, type Form, fieldOf, Move, seatTiles, Told, tilesOf, Words } from "./Move";
import { Tiles } from "./Tiles";

/** A new sheet is kept as drafts. An edit starts from the sheet, and sends a blank to clear a text. */
function usePart(form: Form, name: string) {
  const edited = useSignal(String(fieldOf(form, name)?.default ?? ""));
  return form.prompt.action === "create_character" ? draftOf(form, name) : edited;
}

export function CharacterForm(form: Form) {
  const specialty = usePart(form, "specialty");
  const seeking = usePart(form, "seeking");
  const name = usePart(form, "name");
  const wandering = usePart(form, "wandering");
  const values = () => ({
    specialty: specialty.value,
    seeking: seeking.value,
    name: name.value,
    wandering: wandering.value,
  });
  return (
    <Move
      form={form}
      values={values}
      icon={Check}
      button={form.prompt.needed ? "That’s me" : "Save the sheet"}
    >
      <Tiles
        label="What are you good at?"
        autofocus
        value={specialty}
        options={tilesOf(form, "specialty", (value) => ({
          icon: SPECIALTY_ICONS[value as Character["specialty"]],
        }))}
      />
      <Tiles
        label="What do you seek?"
        value={seeking}
        options={tilesOf(form, "seeking", (value) => ({
          icon: SEEKING_ICONS[value as Character["seeking"]],
        }))}
      />
      <Words
        form={form}
        name="name"
        value={name}
        placeholder={nameOf(form.session, form.session.you.value)}
      />
      <Words form={form} name="wandering" value={wandering} label="Why were you wandering?" />
    </Move>
  );
}

export function ArrivalForm(form: Form) {
  const { session } = form;
  const view = session.view.value;
  const order = useSignal(tilesOf(form, "order").map((tile) => tile.value));

  function move(from: number, by: number) {
    const seats = [...order.value];
    const seat = seats[from];
    if (!seat || !seats[from + by]) return;
    // Moving the neighbour instead leaves the pressed button in the DOM, so it keeps the focus.
    seats.splice(from, 0, ...seats.splice(from + by, 1));
    order.value = seats;
    announce(`${nameOf(session, seat)} is now number ${from + by + 1}.`);
    const pressed = document.activeElement;
    requestAnimationFrame(() => pressed instanceof HTMLElement && pressed.focus());
  }

  return (
    <Move form={form} values={() => ({ order: order.value })} icon={Check} button="That’s the order">
      <p>Talk it over; one of you sets it for all. The earliest is the First, who has the first month.</p>
      <ol class="haven-order">
        {order.value.map((seat, turn) => {
          const character = view.characters[seat];
          const name = nameOf(session, seat);
          return (
            <li key={seat}>
              <Avatar seat={session.seat(seat)} size={30} />
              <div>
                <p class="row">
                  <strong dir="auto">{name}</strong>
                  {turn === 0 && <Chip tone="ember">The First</Chip>}
                </p>
                {character && <p class="caption">{describe(character)}</p>}
              </div>
              <IconButton
                icon={ArrowUp}
                label={`${name} came earlier`}
                aria-disabled={turn === 0}
                onClick={() => move(turn, -1)}
              />
              <IconButton
                icon={ArrowDown}
                label={`${name} came later`}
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
        The year has {view.months.length} months.
        {view.first_throws_against_world && " House rule: the First throws against the world."}
      </p>
    </Move>
  );
}

export function EncounterForm(form: Form) {
  return (
    <Told form={form}>
      <Tiles
        label="You might have walked on. Who made you stay?"
        class="wide"
        autofocus
        value={draftOf(form, "with")}
        options={seatTiles(form, "with")}
      />
      <Words form={form} name="story" />
    </Told>
  );
}

export function CaptionForm(form: Form) {
  return (
    <Move form={form} icon={Tag} button="Add it to the map">
      <p>
        Your caption goes in the story. If you have drawn nothing for this step, it is also written on the
        map.
      </p>
      <Words form={form} name="caption" autofocus placeholder={form.session.view.value.drawing?.label} />
    </Move>
  );
}
