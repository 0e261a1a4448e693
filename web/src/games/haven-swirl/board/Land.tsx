/** What lies over the players' marks: the compass, the owners' names, the spots, the finds and the trail. */

import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { phrase, t } from "../../../language/translate";
import { labelExtent } from "../../../map/model/labels";
import type { Inked } from "../../../map/model/sheet";
import type { Seat } from "../../../protocol/types.gen";
import { SEAT_COLOURS } from "../../../ui/colours";
import { initial, isolated, listed } from "../../../ui/text/words";
import { spotName, term } from "../terms";
import { calledIn, ownersOf, type Spot } from "../view";
import type { View } from "../view.gen";
import {
  at,
  bearing,
  COMPASS,
  indexOf,
  LAND_RADIUS,
  type Point,
  path,
  placeOf,
  SPOTS,
  trail,
} from "./geometry";
import { shade } from "./paint";
import "./land.css";

interface Props {
  view: View;
  seats: readonly Seat[];
  pixel: number;
  inked: Inked;
  /** With this, a spot that has a find is a button, and so is every spot while `exploring`. */
  onSpot?: (spot: Spot) => void;
  exploring?: boolean;
  /** The spot that the viewer is about to set out for, or -1. */
  bound?: number;
  /** The viewer has to pick a place now. */
  choosing?: boolean;
}

const TOKEN_RADIUS = 135;
const HOW_FAR = { nearby: phrase("nearby"), day_out: phrase("a day out"), far: phrase("far off") };

/** A length in map units, kept between two sizes on screen. */
export function sized(units: number, pixel: number, least: number, most: number): number {
  return Math.min(Math.max(units, least * pixel), most * pixel);
}

/** The name, cut short if its handwriting would be wider than `ems`. */
export function fitted(name: string, ems: number): string {
  const fits = (text: string) => labelExtent(text.replaceAll(" ", "_"), 2)[0] - 0.4 <= ems;
  const letters = [...name];
  if (!fits(name)) {
    while (letters.length > 1 && !fits(`${letters.join("")}…`)) letters.pop();
    letters.push("…");
  }
  return isolated(letters.join(""));
}

export function Land(props: Props) {
  const { view, seats, pixel, bound = -1 } = props;
  const explore = [view.activity, ...view.done].find((activity) => activity?.kind === "explore");
  const target = bound >= 0 ? bound : explore ? indexOf(explore) : -1;
  const away = view.activity?.kind === "explore";
  const explorer = seats.find((seat) => seat.id === view.focus);
  return (
    <g class={props.choosing ? "haven-land choosing" : "haven-land"}>
      <text class="haven-hand" y={-1090} font-size={330}>
        Haven
      </text>
      {COMPASS.map(([direction, angle], number) => {
        const [x, y] = at(4800, angle);
        const size = sized(number % 2 ? 170 : 220, pixel, 9, 40);
        return (
          <text key={direction} class="haven-compass" x={x} y={y} font-size={size}>
            {term("compass", direction)}
          </text>
        );
      })}
      {view.sectors.map((_, sector) => (
        <LandName key={sector} view={view} sector={sector} pixel={pixel} seats={seats} />
      ))}
      {target >= 0 && (
        <Trail key={`${view.month}-${target}`} index={target} past={!away && bound < 0} pixel={pixel} />
      )}
      {view.phase !== "spiral" &&
        SPOTS.map((spot, index) => (
          <SpotMarker
            key={index}
            {...props}
            spot={spot}
            index={index}
            here={(away || bound >= 0) && index === target}
          />
        ))}
      {away && explorer && <Whereabouts name={calledIn(view, explorer)} index={target} pixel={pixel} />}
    </g>
  );
}

/** Along the rim, between two compass points and never upside down. */
function LandName({
  view,
  seats,
  sector,
  pixel,
}: Pick<Props, "view" | "seats" | "pixel"> & { sector: number }) {
  const arms = view.sectors.length;
  const owners = ownersOf(view, seats, sector);
  const size = sized(270, pixel, 9, 999);
  const [first] = owners;
  if (!first) return null;
  const angle = (Math.floor(bearing(sector + 0.5, LAND_RADIUS, arms) / 45) * 45 + 22.5) % 360;
  const below = angle > 90 && angle < 270;
  const names = owners.map((seat) => calledIn(view, seat)).join(" & ");
  const besideName = 0.34 * t("{name}’s land", { name: "" }).length;
  return (
    <text
      class="haven-land-name"
      transform={`translate(${at(below ? 4860 : 4700, angle).join(" ")}) rotate(${below ? angle - 180 : angle})`}
      font-size={size}
      fill={shade(SEAT_COLOURS[first.colour].fill, 0.58)}
    >
      {t("{name}’s land", { name: fitted(names, 2700 / size - besideName) })}
    </text>
  );
}

export function Token({ seat, radius }: { seat: Seat; radius: number }) {
  const { fill, text } = SEAT_COLOURS[seat.colour];
  return (
    <>
      <circle class="haven-token" r={radius} fill={fill} stroke-width={radius / 5} />
      <text class="haven-initial" fill={text} font-size={radius * 1.2}>
        {initial(seat.character || seat.name)}
      </text>
    </>
  );
}

interface PressableProps {
  label: string;
  /** Whether the Tab key stops here. */
  stop: boolean;
  pressed?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

export function Pressable({ label, stop, pressed, onPress, children }: PressableProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class="haven-pressable"
      role="button"
      aria-label={label}
      aria-pressed={pressed}
      tabindex={stop ? 0 : -1}
      onClick={onPress}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        event.stopPropagation();
        onPress();
      }}
    >
      {children}
    </g>
  );
}

function SpotMarker(props: Props & { spot: Spot; index: number; here: boolean }) {
  const { view, seats, pixel, spot, index, here, exploring, inked, onSpot } = props;
  // The token is hidden once players draw on the spot, so that it does not cover their ink.
  const drawnOn = useComputed(() => inked(...placeOf(index), TOKEN_RADIUS)).value;
  const owners = ownersOf(view, seats, view.spots[index]);
  const [owner] = owners;
  if (!owner) return null;
  const finds = view.finds.filter((find) => indexOf(find) === index);
  const label = finds.findLast((find) => find.label)?.label;
  const radius = sized(TOKEN_RADIUS, pixel, 7.5, 15) * (here ? 1.4 : 1);
  const where = { place: spotName(spot), name: listed(owners.map((seat) => calledIn(view, seat))) };
  const spoken = label
    ? t("{place}, {name}’s land: {find}", { ...where, find: label })
    : finds.length
      ? t("{place}, {name}’s land: visited", where)
      : t("{place}, {name}’s land", where);
  // A finger's width if there is room, but never so wide as to reach the next spot.
  const reach = exploring ? Math.min(22 * pixel, 490) : radius * 1.5;
  return (
    <g
      class={drawnOn ? "haven-spot drawn-on" : "haven-spot"}
      transform={`translate(${placeOf(index).join(" ")})`}
    >
      {onSpot && (exploring || finds.length > 0) && (
        <Pressable
          label={spoken}
          stop={finds.length > 0}
          pressed={exploring ? here : undefined}
          onPress={() => onSpot(spot)}
        >
          <circle class="haven-target" r={reach} stroke-width={2 * pixel} />
        </Pressable>
      )}
      {here && <circle class="haven-here" r={radius * 1.5} stroke-width={2 * pixel} />}
      {exploring && <circle class="haven-inviting" r={radius * 1.45} stroke-width={1.5 * pixel} />}
      <Token seat={owner} radius={radius} />
      {finds.length > 0 && !here && (
        <path class="haven-flag" transform={`scale(${radius / 10})`} d="M7-7V-23l13 5-13 5" />
      )}
      {label && (
        <text class="haven-hand" y={Math.max(330, radius * 1.5 + 130)} font-size={200}>
          {label}
        </text>
      )}
    </g>
  );
}

function Trail({ index, past, pixel }: { index: number; past: boolean; pixel: number }) {
  const mask = useId();
  const way = path(trail(index));
  const unit = Math.min(pixel, 18);
  return (
    <g class={past ? "haven-trail past" : "haven-trail"}>
      <mask id={mask} maskUnits="userSpaceOnUse" x={-5000} y={-5000} width={10000} height={10000}>
        <path class="haven-trail-reach" d={way} pathLength={1} stroke-width={12 * unit} />
      </mask>
      <g mask={past ? undefined : `url(#${mask})`}>
        <path class="haven-trail-bed" d={way} stroke-width={9 * unit} />
        <path
          class="haven-trail-steps"
          d={way}
          stroke-width={3.4 * unit}
          stroke-dasharray={`${6 * unit} ${8 * unit}`}
        />
      </g>
    </g>
  );
}

/** A note in the nearest corner of the sheet, with an arrow to the spot. */
function Whereabouts({ name, index, pixel }: { name: string; index: number; pixel: number }) {
  const [x, y] = placeOf(index);
  const words = t("{name} is here", { name: fitted(name, 3.6) });
  const across = Math.min(3950, 5000 - labelExtent(words.replaceAll(" ", "_"), 340)[0]);
  const note: Point = [x < 0 ? -across : across, y > 0 ? 4500 : -4600];
  const tail: Point = [note[0] * 0.92, note[1] + (y > 0 ? -380 : 440)];
  const heading = Math.atan2(y - tail[1], x - tail[0]);
  const gap = sized(TOKEN_RADIUS, pixel, 7.5, 15) * 2.7;
  const tip: Point = [x - Math.cos(heading + 0.25) * gap, y - Math.sin(heading + 0.25) * gap];
  const bend = [
    (tail[0] + tip[0]) / 2 + (tip[1] - tail[1]) / 8,
    (tail[1] + tip[1]) / 2 - (tip[0] - tail[0]) / 8,
  ];
  const barb = (turn: number) =>
    `${tip[0] - Math.cos(heading + turn) * 150} ${tip[1] - Math.sin(heading + turn) * 150}`;
  const distance = SPOTS[index]?.distance ?? "nearby";
  return (
    <g class="haven-whereabouts">
      <text x={note[0]} y={note[1]} font-size={340}>
        {words}
      </text>
      <text class="haven-hand soft" x={note[0]} y={note[1] + 280} font-size={260}>
        {t(HOW_FAR[distance])}
      </text>
      <path
        d={`M${tail.join(" ")}Q${bend.join(" ")} ${tip.join(" ")}M${barb(0.7)}L${tip.join(" ")}L${barb(-0.25)}`}
        stroke-width={1.5 * pixel}
      />
    </g>
  );
}
