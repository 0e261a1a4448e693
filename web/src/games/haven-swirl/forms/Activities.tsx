import { Coffee, Compass, FlagTriangleRight, MessagesSquare, Target, Wrench } from "lucide-preact";
import { Avatar } from "../../../ui/Avatar";
import { listed } from "../../../ui/words";
import { Finds } from "../board/Finds";
import { indexOf } from "../board/geometry";
import { DIRECTION_ICONS } from "../icons";
import { type Direction, type Distance, ownersOf } from "../view";
import { drafted, draftOf, type Form, fieldOf, Move, seatTiles, tilesOf, Words } from "./Move";
import { Tiles } from "./Tiles";

const SCENES = [
  { value: "flavor", label: "Flavor", icon: Coffee, about: "Just time together. No throw." },
  { value: "goal", label: "Goal", icon: Target, about: "You want something. A throw settles it." },
];

export function SceneForm(form: Form) {
  const kind = draftOf(form, "kind");
  const goal = kind.value === "goal";
  return (
    <Move
      form={form}
      values={() => drafted(form, goal ? [] : ["want"])}
      icon={MessagesSquare}
      button="Begin the scene"
    >
      <Tiles
        label="Who is it with?"
        class="wide"
        autofocus
        value={draftOf(form, "with")}
        options={seatTiles(form, "with")}
      />
      <Tiles label="What kind of scene?" class="wide" value={kind} options={SCENES} />
      {goal && <Words form={form} name="want" label="What do you want from them?" />}
    </Move>
  );
}

export function ExploreForm(form: Form) {
  const { session } = form;
  const view = session.view.value;
  const [direction, distance] = [draftOf(form, "direction"), draftOf(form, "distance")];
  const spotAt = (how: string) =>
    indexOf({ direction: direction.value as Direction, distance: how as Distance });
  const ownersAt = (how: string) => ownersOf(view, session.seats.value, view.spots[spotAt(how)]);
  const owners = ownersAt(distance.value);
  const own = owners.some((seat) => seat.id === session.you.value);
  const whose = (how: string) => listed(ownersAt(how).map((seat) => seat.name));
  const opponent = draftOf(form, "opponent");
  return (
    <Move form={form} values={() => drafted(form, own ? [] : ["opponent"])} icon={Compass} button="Set out">
      <Words form={form} name="looking_for" label="What are you looking for?" />
      <div class="haven-way">
        <Tiles
          label="Which way?"
          class="rose"
          autofocus
          value={direction}
          options={tilesOf(form, "direction", (value) => ({ icon: DIRECTION_ICONS[value as Direction] }))}
        />
        <Tiles
          label="How far?"
          class="wide"
          value={distance}
          options={tilesOf(form, "distance", (how) => ({
            picture: <Avatar seat={ownersAt(how)[0]} size={26} />,
            about: whose(how) && `${whose(how)}’s land`,
          }))}
        />
      </div>
      {owners.length > 0 && (
        <p class="haven-note">
          {owners.length > 1
            ? `${whose(distance.value)} share that land, and take turns to set its scenes.`
            : own
              ? "That is your own land, so you set the scene yourself."
              : `${whose(distance.value)} sets the scene there, and throws for the world.`}
        </p>
      )}
      {own && (
        <Tiles
          label="Who throws for the world?"
          class="wide"
          value={opponent}
          suggested={String(fieldOf(form, "opponent")?.default)}
          options={seatTiles(form, "opponent")}
        />
      )}
      <Finds session={session} index={spotAt(distance.value)} />
    </Move>
  );
}

export function PracticeForm(form: Form) {
  return (
    <Move form={form} icon={Wrench} button="Get to work">
      <p>
        Tell the others what you are working towards. Then everyone throws, to see whom it helps or harms.
      </p>
      <Words form={form} name="goal" autofocus />
      <Words form={form} name="how" />
    </Move>
  );
}

export function EndYearForm(form: Form) {
  const { month, months } = form.session.view.value;
  return (
    <Move form={form} icon={FlagTriangleRight} button="Ask the table">
      <p>
        If everyone agrees, month {month} is the last instead of month {months.length}. You finish it as
        usual, and go on to the memories and epilogues.
      </p>
    </Move>
  );
}
