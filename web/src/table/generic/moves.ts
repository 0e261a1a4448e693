/** Which prompts the move bar holds, and which of them a tap on a card answers. */

import { signal } from "@preact/signals";
import { isProse } from "../../prompts/answers";
import type { Field, Option, Prompt } from "../../protocol/types.gen";
import type { Session, Values } from "../../sync/session";
import { openPrompt } from "../panels";
import { type CardPiece, cardsOf, layoutOf } from "./layout";

const MOST_IN_BAR = 4;

export interface Move {
  prompt: Prompt;
  /** A choice among cards that are all on the screen. */
  card?: Field;
  /** The first move's prose, if the line in the bar is all that it needs besides. */
  prose?: Field;
  /** It asks for more than those, so it takes a form. */
  form: boolean;
}

/** Two decks may use one id, so the words count too. */
export function names({ value, label }: Option, { id, title, text }: CardPiece): boolean {
  return id === value && [title, text].filter(Boolean).join(": ") === label;
}

/** The needed ones first. Any others are behind "More moves". */
export function movesOf(session: Session): Move[] {
  const cards = cardsOf(layoutOf(session.view.value));
  const ofCards = ({ kind, options = [] }: Field) =>
    kind === "choice" &&
    options?.length &&
    options.every((option) => cards.some((card) => names(option, card)));
  const prompts = session.prompts.value
    .filter((prompt) => !prompt.of_table && !prompt.aside)
    .toSorted((a, b) => Number(b.needed) - Number(a.needed));
  const actions = [...new Set(prompts.map(({ action }) => action))].slice(0, MOST_IN_BAR);
  return prompts
    .filter(({ action }) => actions.includes(action))
    .map((prompt, place) => {
      const card = prompt.fields.find(ofCards);
      const others = prompt.fields.filter((field) => field !== card);
      const prose = place === 0 && !prompt.sealed && others.length === 1 ? others.find(isProse) : undefined;
      return { prompt, card, prose, form: others.length > 0 && !prose };
    });
}

export function takes({ card }: Move, id: string | undefined): boolean {
  return card?.options?.some(({ value }) => value === id) ?? false;
}

/** Whether a tap plays the card. If another move takes the same cards, a tap only raises one. */
export function isOneTap(move: Move, moves: readonly Move[]): boolean {
  const shared = ({ value }: { value: unknown }) =>
    moves.some((each) => each !== move && takes(each, String(value)));
  return move.card?.required === true && !move.card.options?.some(shared);
}

/** Never stored, since the next player at this device must not find it. */
const raised = signal({ step: "", id: "" });

function stepOf(session: Session, moves: readonly Move[]): string {
  return [session.you.value, ...moves.filter(({ card }) => card).map(({ prompt }) => prompt.id)].join();
}

/** The card that the player has chosen, and not yet played. */
export function raisedCard(session: Session, moves: readonly Move[]): string | undefined {
  const { step, id } = raised.value;
  return step === stepOf(session, moves) && moves.some((move) => takes(move, id)) ? id : undefined;
}

/** The answer, with that card and with the prose as it now stands. */
export function valuesOf(session: Session, move: Move, id: string | undefined): Values {
  const { prompt, card, prose } = move;
  const words = prose && session.stepDraft(prompt, prose.name).peek().trim();
  return { ...(card && takes(move, id) && { [card.name]: id }), ...(words && { [prose.name]: words }) };
}

export function tapCard(session: Session, moves: readonly Move[], { id }: CardPiece): void {
  const move = moves.find((each) => takes(each, id));
  if (!move || session.sending(move.prompt.action)) return;
  const values = valuesOf(session, move, id);
  if (!isOneTap(move, moves))
    raised.value = { step: stepOf(session, moves), id: raisedCard(session, moves) === id ? "" : id };
  else if (move.form) openPrompt(move.prompt, values);
  else void session.send(move.prompt.action, values, move.prompt.id);
}
