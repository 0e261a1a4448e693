/** The reveal: three beats of closed fists, every hand at once, and then what each result means. */

import { Earth, HandFist } from "lucide-preact";
import { Avatar } from "../../../ui/Avatar";
import { Chip } from "../../../ui/Chip";
import { SEAT_COLOURS } from "../../../ui/colours";
import { HAND_ICONS } from "../icons";
import type { Shown } from "../screenState";
import { term } from "../terms";
import { type Hand, nameOf, type Table } from "../view";
import "./throws.css";

interface Props {
  session: Table;
  shown: Shown;
}

/** In hundredths of the stage. */
interface Place {
  x: number;
  y: number;
}

interface Placed extends Place {
  /** Null is the world. */
  seat: string | null;
  hand: Hand;
}

/** The places of a few hands, the reference hand's first. More stand in a ring around it. */
// biome-ignore format: a throw to a line
const FEW: Record<number, Place[]> = {
  2: [{ x: 73, y: 46 }, { x: 27, y: 46 }],
  3: [{ x: 50, y: 62 }, { x: 20, y: 24 }, { x: 80, y: 24 }],
  4: [{ x: 50, y: 38 }, { x: 18, y: 28 }, { x: 82, y: 28 }, { x: 50, y: 79 }],
};

function inRing(number: number, others: number): Place {
  if (number === 0) return { x: 50, y: 44 };
  const angle = ((2 * number - 3) * Math.PI) / others;
  return { x: 50 + 38 * Math.sin(angle), y: 46 - 35 * Math.cos(angle) };
}

function arrange({ reveal, reading }: Shown): Placed[] {
  const { [reveal.reference]: referenceHand = "rock", ...rest } = reveal.hands;
  const hands: [string | null, Hand][] = [[reveal.reference, referenceHand], ...Object.entries(rest)];
  if (reading.world) hands.push([null, reading.world]);
  return hands.map(([seat, hand], number) => ({
    seat,
    hand,
    ...(FEW[hands.length]?.[number] ?? inRing(number, hands.length - 1)),
  }));
}

export function Hands({ session, shown }: Props) {
  const placed = arrange(shown);
  const [middle] = placed;
  const size = placed.length === 2 ? "pair" : placed.length > 4 ? "crowd" : "";
  const badge = size === "crowd" ? 20 : 26;
  return (
    <div class={`haven-ring ${size} ${shown.beating ? "beating" : "open"}`} aria-hidden="true">
      <svg class="haven-spokes" aria-hidden="true">
        {placed.slice(1).map(({ seat, x, y }) => (
          <line key={seat} x1={`${middle?.x}%`} y1={`${middle?.y}%`} x2={`${x}%`} y2={`${y}%`} />
        ))}
      </svg>
      {placed.map(({ seat, hand, x, y }) => {
        const Icon = shown.beating ? HandFist : HAND_ICONS[hand];
        const holder = session.seat(seat);
        const isReference = seat === shown.reveal.reference;
        const result = seat && !isReference && shown.reveal.results[seat];
        const whose = seat === session.you.value && seat ? "Your" : holder ? `${holder.name}’s` : "World’s";
        return (
          <div
            key={seat}
            class={isReference ? "haven-fist reference" : "haven-fist"}
            style={{ "--x": `${x}%`, top: `${y}%`, "--seat": holder && SEAT_COLOURS[holder.colour].fill }}
          >
            <Icon class="haven-fist-hand" strokeWidth={1.6} />
            <span class="haven-fist-owner">
              {holder ? <Avatar seat={holder} size={badge} /> : <Earth size={badge} />}
            </span>
            {!shown.beating && (
              <span class="haven-fist-word">
                {result
                  ? `${term("hands", hand)} · ${term("results", result)}`
                  : `${whose} ${term("hands", hand)}`}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}

export function Results({ session, shown }: Props) {
  const { reveal, reading, beating } = shown;
  const you = session.you.value;
  const results = Object.entries(reveal.results).sort(([a], [b]) => Number(b === you) - Number(a === you));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with eight players it scrolls, also by keyboard.
    <ul class={`haven-results ${beating ? "beating" : "open"}`} aria-label="Results" tabIndex={0}>
      {results.map(([seat, result]) => (
        <li key={seat}>
          <Avatar seat={session.seat(seat)} size={26} />
          <div>
            <p class="row">
              <strong dir="auto">{seat === you ? "You" : nameOf(session, seat)}</strong>
              <span class="visually-hidden">threw {term("hands", reveal.hands[seat] ?? "")}</span>
              <Chip tone={result}>{reading.verdicts[seat]}</Chip>
            </p>
            <p class="caption">{reading.meanings[seat]}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
