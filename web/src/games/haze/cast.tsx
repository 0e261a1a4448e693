/** The notebook's people, and the Facts that are about them. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Card } from "../../protocol/types.gen";
import { Names } from "../../table/notebook/mentions";
import { type Haze, type Props, worded } from "./props";
import type { FactView } from "./view.gen";

export function castOf(session: Haze): Card[] {
  return session.cards.value.filter((card) => card.kind === "person" && !card.removed);
}

const indexes = new WeakMap<Haze, ReadonlySignal<Names<Card>>>();

function namesOf(session: Haze): Names<Card> {
  const names = indexes.get(session) ?? computed(() => new Names(castOf(session)));
  indexes.set(session, names);
  return names.value;
}

export function peopleIn(session: Haze, fact: FactView): Card[] {
  return namesOf(session).foundIn(fact.text);
}

/** A Fact's words, with the names of the cast marked. */
export function FactWords({ session, fact }: Props & { fact: FactView }): ComponentChildren {
  const text = worded(fact.text);
  const mentions = namesOf(session).mentionsIn(fact.text);
  return [
    ...mentions.flatMap(({ from, to }, n) => [
      text.slice(mentions[n - 1]?.to ?? 0, from),
      <mark key={from} class="haze-person">
        {text.slice(from, to)}
      </mark>,
    ]),
    text.slice(mentions.at(-1)?.to ?? 0),
  ];
}
