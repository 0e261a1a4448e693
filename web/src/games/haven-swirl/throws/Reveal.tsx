/** The reveal: three beats of closed fists, every hand at once, and then what each result means. */

import { Earth, HandFist, X } from "lucide-preact";
import { t } from "../../../language/translate";
import { Avatar } from "../../../ui/Avatar";
import { IconButton } from "../../../ui/Button";
import { Chip } from "../../../ui/Chip";
import { SEAT_COLOURS } from "../../../ui/colours";
import { HAND_ICONS } from "../icons";
import { term } from "../terms";
import { type Hand, nameOf, playerOf, type Table } from "../view";
import { putRevealAway, type Shown } from "./showing";
import "./throws.css";

interface Props {
  session: Table;
  shown: Shown;
}

/** One hand. A null seat is the world's. */
function Thrown({ session, shown, seat, hand }: Props & { seat: string | null; hand: Hand }) {
  const { reveal, reading, beating } = shown;
  const Icon = beating ? HandFist : HAND_ICONS[hand];
  const holder = session.seat(seat);
  const result = seat ? reveal.results[seat] : undefined;
  const player = playerOf(session, seat);
  return (
    <li class={seat === reveal.reference ? "reference" : undefined}>
      <span class="haven-fist" style={{ "--seat": holder && SEAT_COLOURS[holder.colour].fill }}>
        <Icon class="haven-fist-hand" strokeWidth={1.6} />
        <span class="haven-fist-owner">
          {holder ? <Avatar seat={holder} size={20} /> : <Earth size={20} />}
        </span>
      </span>
      <span class="haven-thrower">
        <bdi>{seat ? nameOf(session, seat) : t("The world")}</bdi>{" "}
        {player && <bdi class="caption">{player}</bdi>}
      </span>{" "}
      <span class="haven-verdict">
        <span>{term("hands", hand)}</span>{" "}
        {seat && result && (
          <Chip tone={result}>
            <span class="brief" aria-hidden="true">
              {term("results", result)}
            </span>
            <span class="full">{reading.verdicts[seat]}</span>
          </Chip>
        )}
      </span>{" "}
      {seat && result && <span class="haven-meaning caption">{reading.meanings[seat]}</span>}
    </li>
  );
}

export function Reveal({ session, shown }: Props) {
  const { reveal, reading, beating } = shown;
  const hands: [string | null, Hand][] = Object.entries(reveal.hands);
  // In a Single Resolution the player whose result it is comes first, and otherwise the reference hand.
  const first = reveal.reference in reveal.results ? reveal.reference : Object.keys(reveal.results)[0];
  hands.sort(([a], [b]) => Number(b === first) - Number(a === first));
  if (reading.world) hands.push([null, reading.world]);
  const size = hands.length === 2 ? "pair" : hands.length > 4 ? "crowd" : "few";
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the button.
    <section
      class="haven-stage haven-reveal lit"
      aria-label={t("The reveal")}
      onClick={() => beating || putRevealAway()}
    >
      <ul
        class={`haven-results ${size} ${beating ? "beating" : "open"}`}
        style={{ "--across": hands.length > 4 ? Math.ceil(hands.length / 2) : hands.length }}
        aria-label={t("Results")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls, also by keyboard.
        tabIndex={0}
      >
        {hands.map(([seat, hand]) => (
          <Thrown key={seat} session={session} shown={shown} seat={seat} hand={hand} />
        ))}
      </ul>
      <IconButton
        class="haven-stage-close"
        icon={X}
        label={t("Put the hands away")}
        onClick={putRevealAway}
      />
    </section>
  );
}
