/** What the map shows for one step only: the road to Haven, the arms to claim, the area that fits a drawing. */

import type { Prompt, Seat } from "../../../protocol/types.gen";
import { SEAT_COLOURS } from "../../../ui/colours";
import { chosenSector } from "../screenState";
import { describe } from "../terms";
import type { Drawing, View } from "../view.gen";
import { arm, at, bearing, HAVEN_RADIUS, type Point, path, ring } from "./geometry";
import { Pressable, sized, Token } from "./Land";

const onRoad = (part: number): Point => at(HAVEN_RADIUS + 3000 * part ** 0.6, 60 + 330 * part);
const ROAD = path(Array.from({ length: 121 }, (_, step) => onRoad((step / 120) ** 1.6)));

/** The characters on their way in, the earliest nearest to the gate. */
export function Road({ view, seats, pixel }: { view: View; seats: readonly Seat[]; pixel: number }) {
  const radius = sized(230, pixel, 12, 22);
  const letters = sized(300, pixel, 16, 28);
  const ordered = view.phase === "encounters";
  return (
    <g class="haven-land">
      <path class="haven-road" d={ROAD} stroke-width={170} />
      <path class="haven-road-steps" d={ROAD} stroke-width={22} stroke-dasharray="60 130" />
      <text class="haven-hand soft" y={-60} font-size={290}>
        an old farm,
      </text>
      <text class="haven-hand soft" y={260} font-size={290}>
        and a light in the window
      </text>
      {view.arrival.map((id, turn) => {
        const seat = seats.find((each) => each.id === id);
        const character = view.characters[id];
        const place = onRoad(0.13 + turn * Math.min(0.16, 0.78 / view.arrival.length));
        return (
          seat && (
            <g key={id} transform={`translate(${place.join(" ")})`}>
              <Token seat={seat} radius={radius} />
              <text class="haven-hand haloed" y={radius + letters * 0.9} font-size={letters}>
                {character?.name ?? seat.name}
                {ordered && turn === 0 && ", the First"}
              </text>
              {pixel < 20 && view.arrival.length < 6 && (
                <text class="haven-hand haloed soft" y={radius + letters * 1.7} font-size={letters * 0.75}>
                  {character ? describe(character).toLowerCase() : "still on the road…"}
                </text>
              )}
            </g>
          )
        );
      })}
    </g>
  );
}

/** The sector that the main button would claim: the one tapped, or else the first on offer. */
export function sectorToClaim(prompt: Prompt) {
  const options = prompt.fields[0]?.options ?? [];
  return options.find((option) => option.value === chosenSector.value) ?? options[0];
}

interface FreeArmsProps {
  prompt: Prompt;
  /** Who is choosing. The chosen arm takes their colour, so that it is not mistaken for another's land. */
  seat: Seat | undefined;
  arms: number;
  pixel: number;
}

export function FreeArms({ prompt, seat, arms, pixel }: FreeArmsProps) {
  const chosen = sectorToClaim(prompt)?.value;
  return (
    <g class="haven-land" style={{ "--seat": seat && SEAT_COLOURS[seat.colour].fill }}>
      {prompt.fields[0]?.options?.map(({ value, label }) => {
        const sector = Number(value);
        const [x, y] = at(3000, bearing(sector + 0.5, 3000, arms));
        const choose = () => {
          chosenSector.value = sector;
        };
        return (
          <g key={sector}>
            <Pressable label={label} stop pressed={sector === chosen} onPress={choose}>
              <path class="haven-free-arm" d={arm(sector, arms)} stroke-width={2.5 * pixel} />
            </Pressable>
            <text class="haven-hand haloed" x={x} y={y + 80} font-size={sized(320, pixel, 17, 30)}>
              {sector === chosen ? "this one?" : "tap to choose"}
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function LitArea({ drawing, arms, pixel }: { drawing: Drawing; arms: number; pixel: number }) {
  const own = drawing.sector === null ? "" : arm(drawing.sector, arms, HAVEN_RADIUS, drawing.reach);
  const lit = ring(drawing.haven, 0) + own;
  return (
    <g class="haven-lit">
      <path class="haven-unlit" d={ring(4530, 26) + lit} />
      <path
        class="haven-lit-edge"
        d={lit}
        stroke-width={2 * pixel}
        stroke-dasharray={`${7 * pixel} ${6 * pixel}`}
      />
    </g>
  );
}
