/** A card that is being written. Its words are drafts, so they outlast the dialog and a reload. */

import { batch } from "@preact/signals";
import type { Card } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { fold } from "../story/search/matching";
import type { Kind } from "./cards";

export const LONGEST_NAME = 80;
export const LONGEST_NOTES = 2000;

export interface Words {
  kind: Kind;
  name: string;
  text: string;
}

export function namesake<Named extends { name: string }>(cards: readonly Named[], name: string) {
  return cards.find((card) => fold(card.name) === fold(name.trim()));
}

/** `card` is left out for a new one. Notes on one of the game's cards make a new card, which is joined to it. */
export function cardDraft(session: Session, card?: Card) {
  const field = (name: string) => session.draft(`write_card:${card?.id ?? "new"}:${name}`);
  const [kind, name, text, was] = [field("kind"), field("name"), field("text"), field("was")];
  const fill = (words: Record<keyof Words, string>, start: string) =>
    batch(() => {
      [kind.value, name.value, text.value, was.value] = [words.kind, words.name, words.text, start];
    });
  const discard = () => fill({ kind: "", name: "", text: "" }, "");
  /** The card as it was when this edit began. */
  const began = (): Words | null => JSON.parse(was.value || "null");

  /** Words that are refused come back to the draft. Resolves to whether the card was taken. */
  async function send(): Promise<boolean> {
    const words = { kind: kind.value || "person", name: name.value, text: text.value };
    const start = began();
    discard();
    const outcome = await session.command(
      "write_card",
      card?.seq ? { ...words, card: card.id, was: start ?? {} } : words,
    );
    if (outcome.ok) return true;
    // The refusal has told of the other name, so saving again replaces it.
    const now = session.cards.peek().find(({ id }) => id === card?.id);
    const seen = start && outcome.code === "changed_meanwhile" ? { ...start, name: now?.name } : start;
    fill(words, seen ? JSON.stringify(seen) : "");
    return false;
  }

  return {
    ...{ kind, name, text, began, discard, send },
    edit: ({ kind, name, text }: Words) => fill({ kind, name, text }, JSON.stringify({ kind, name, text })),
  };
}
