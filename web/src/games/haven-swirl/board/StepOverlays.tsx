/** What the map shows for one step only: the road to Haven, the arms to claim, the area that fits a drawing. */

import { t } from "../../../language/translate";
import type { Seat } from "../../../protocol/types.gen";
import { SEAT_COLOURS } from "../../../ui/colours";
import type { Asked } from "../moves/parts";
import { describe } from "../terms";
import { calledIn } from "../view";
import type { Drawing, View } from "../view.gen";
import { arm, at, bearing, HAVEN_RADIUS, type Point, path, ring } from "./geometry";
import { fitted, Pressable, sized, Token } from "./Land";

const onRoad = (part: number): Point => at(HAVEN_RADIUS + 3000 * part ** 0.6, 60 + 330 * part);
const ROAD = path(Array.from({ length: 121 }, (_, step) => onRoad((step / 120) ** 1.6)));

/** The characters on their way in, the earliest nearest to the gate. */
export function Road({ view, seats, pixel }: { view: View; seats: readonly Seat[]; pixel: number }) {
  const crowd = view.arrival.length > 5;
  const radius = sized(230, pixel, crowd ? 9 : 12, 22);
  const letters = sized(300, pixel, crowd ? 13 : 16, 28);
  const apart = Math.min(0.18, 0.88 / view.arrival.length);
  // A name may be as wide as the way to the next character is long.
  const ems = Math.min(apart * 15500, 2400) / letters;
  const ordered = view.phase !== "characters";
  return (
    <g class="haven-land">
      <path class="haven-road" d={ROAD} stroke-width={170} />
      <path class="haven-road-steps" d={ROAD} stroke-width={22} stroke-dasharray="60 130" />
      <text class="haven-hand soft" y={-60} font-size={290}>
        {t("an old farm,")}
      </text>
      <text class="haven-hand soft" y={260} font-size={290}>
        {t("and a light in the window")}
      </text>
      {view.arrival.map((id, turn) => {
        const seat = seats.find((each) => each.id === id);
        const character = view.characters[id];
        const place = onRoad(0.12 + turn * apart);
        const notes = [
          character?.name && seat && fitted(seat.name, ems / 0.75),
          ordered && turn === 0 && t("the First"),
          pixel < 20 && !crowd && (character ? describe(character) : t("still on the road…")),
        ].filter(Boolean);
        return (
          seat && (
            <g key={id} transform={`translate(${place.join(" ")})`}>
              <Token seat={seat} radius={radius} />
              <text class="haven-hand haloed" y={radius + letters * 0.9} font-size={letters}>
                {fitted(calledIn(view, seat), ems)}
              </text>
              {notes.slice(0, crowd ? 1 : 3).map((note, line) => (
                <text
                  key={line}
                  class="haven-hand haloed soft"
                  y={radius + letters * (1.75 + 0.8 * line)}
                  font-size={letters * 0.75}
                >
                  {note}
                </text>
              ))}
            </g>
          )
        );
      })}
    </g>
  );
}

/** One tap claims an arm. Under the pointer it takes the chooser's colour. */
export function FreeArms({ session, prompt, arms, pixel }: Asked & { arms: number; pixel: number }) {
  const seat = session.seat(session.you.value);
  return (
    <g class="haven-land" style={{ "--seat": seat && SEAT_COLOURS[seat.colour].fill }}>
      {prompt.fields[0]?.options?.map(({ value, label }) => {
        const sector = Number(value);
        const [x, y] = at(3000, bearing(sector + 0.5, 3000, arms));
        const claim = () =>
          session.sending(prompt.action) || session.send(prompt.action, { sector }, prompt.id);
        return (
          <g key={sector}>
            <Pressable label={label} stop onPress={claim}>
              <path class="haven-free-arm" d={arm(sector, arms)} stroke-width={2.5 * pixel} />
            </Pressable>
            <text class="haven-hand haloed" x={x} y={y + 80} font-size={sized(320, pixel, 17, 30)}>
              {arms > 5 ? t("claim") : t("tap to claim")}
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
