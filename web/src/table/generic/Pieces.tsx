/** Cards, decks, hands and tracks. With a `session`, a card that answers an open prompt is a button. */

import { t, tc, tn } from "../../language/translate";
import type { Entry, Seat } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { Avatar } from "../../ui/Avatar";
import { Label } from "./Facts";
import { type CardPiece, type Layout, layoutOf, type TrackPiece } from "./layout";
import { isOneTap, movesOf, names, raisedCard, tapCard } from "./moves";
import "./pieces.css";

/** A longer text is set smaller, and from the margin. */
const LONG_TEXT = 180;
/** A longer track is a bar, since its spaces would not fit across a phone. */
const MOST_SPACES = 16;
const MOST_BACKS = 5;

export function Cards({ cards, session }: { cards: readonly CardPiece[]; session?: Session }) {
  const moves = session ? movesOf(session) : [];
  const raised = session && raisedCard(session, moves);
  return (
    <ul class="cards">
      {cards.map((card, place) => {
        const move = moves.find((each) => each.card?.options?.some((option) => names(option, card)));
        const look = card.text.length > LONG_TEXT ? "playing-card lit long" : "playing-card lit";
        const words = (
          <>
            {card.title && <b dir="auto">{card.title}</b>}
            {card.text && <span dir="auto">{card.text}</span>}
          </>
        );
        return (
          <li key={`${card.id} ${place}`} style={{ "--letters": card.text.length }}>
            {session && move ? (
              <button
                type="button"
                class={look}
                aria-pressed={isOneTap(move, moves) ? undefined : raised === card.id}
                aria-busy={session.sending(move.prompt.action)}
                onClick={() => tapCard(session, moves, card)}
              >
                {words}
              </button>
            ) : (
              <div class={look}>{words}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Track({ track: { title, size, at, labels } }: { track: TrackPiece }) {
  const spaces = size <= MOST_SPACES ? Array.from({ length: size }, (_, place) => place + 1) : [];
  return (
    <div class="track">
      <p>
        <bdi class="eyebrow">{title}</bdi> <bdi class="track-label">{labels[at - 1]}</bdi>{" "}
        <span class="caption">{t("{at} of {size}", { at, size })}</span>
      </p>
      <div class="track-spaces" aria-hidden="true">
        {spaces.map((space) => (
          <i key={space} class={space <= at ? "filled" : ""} title={labels[space - 1]} />
        ))}
        {size > MOST_SPACES && <i class="bar" style={{ "--filled": `${(100 * at) / size}%` }} />}
      </div>
    </div>
  );
}

/** For the story so far. */
export function EntryPieces({ entry }: { entry: Entry }) {
  if (!entry.pieces?.length) return null;
  const { rows, tracks } = layoutOf(entry.pieces);
  return (
    <div class="story-pieces">
      {rows[0] && <Cards cards={rows[0].cards} />}
      {Object.entries(tracks).map(([place, track]) => (
        <Track key={place} track={track} />
      ))}
    </div>
  );
}

interface PartProps {
  layout: Layout;
  seats: readonly Seat[];
  session?: Session;
}

/** The tracks, and the decks with how many cards each has left. */
export function Supplies({ layout: { tracks, decks }, seats }: PartProps) {
  if (!tracks.length && !decks.length) return null;
  return (
    <div class="supplies">
      {Object.entries(tracks).map(([place, track]) => (
        <Track key={place} track={track} />
      ))}
      {Object.entries(decks).map(([place, { key, left }]) => (
        <p key={place} class="deck">
          <i class={left ? "card-back" : "card-back none"} />
          <span>
            <span class="eyebrow">
              <Label seats={seats} name={key} />
            </span>{" "}
            <span class="caption">{tn(left, "{count} left", "{count} left")}</span>
          </span>
        </p>
      ))}
    </div>
  );
}

/** The cards that lie face up. A lone one needs no heading. */
export function FaceUp({ layout: { rows }, seats, session }: PartProps) {
  if (!rows.length) return null;
  const count = rows.flatMap((row) => row.cards).length;
  return (
    <div class={`face-up ${count === 1 ? "lone" : count > 2 ? "many" : ""}`}>
      {Object.entries(rows).map(([place, { key, cards }]) => (
        <div key={place}>
          {count > 1 && (
            <p class="eyebrow">
              <Label seats={seats} name={key} />
            </p>
          )}
          <Cards cards={cards} session={session} />
        </div>
      ))}
    </div>
  );
}

/** The backs of everyone's cards but the viewer's. */
export function OthersHands({ layout: { hands }, seats, session }: PartProps) {
  const others = seats.filter(
    ({ id, left }) => hands && id in hands.held && !left && id !== session?.you.value,
  );
  if (!others.length) return null;
  return (
    <ul class="others-hands" aria-label={t("Cards in hand")}>
      {others.map((seat) => {
        const held = hands?.held[seat.id] ?? 0;
        return (
          <li key={seat.id} class="others-hand">
            <Avatar seat={seat} named />
            <span class="fan">
              {[...Array(Math.min(held, MOST_BACKS)).keys()].map((place) => (
                <i key={place} class="card-back" />
              ))}
            </span>
            <span class="caption">{held}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function YourHand({ layout: { hands }, session }: Omit<PartProps, "seats">) {
  if (!hands?.yours.length || (session?.ended.value && !movesOf(session).length)) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be in reach of the keyboard
    <section class="your-hand" aria-label={tc("of cards", "Your hand")} tabIndex={0}>
      <Cards cards={hands.yours} session={session} />
    </section>
  );
}
