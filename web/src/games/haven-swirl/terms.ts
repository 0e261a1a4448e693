/** The rulebook's words. The server sends them before these screens are shown. */

import { signal } from "@preact/signals";
import { phrase, t } from "../../language/translate";
import type { Distance, Spot } from "./view";
import type { Character, Terms } from "./view.gen";

/** They come again when the table's language changes. */
const terms = signal<Terms>();

const PLACES: Record<Distance, string> = {
  nearby: phrase("{direction}, nearby"),
  day_out: phrase("{direction}, a day out"),
  far: phrase("{direction}, far off"),
};

export function setTerms(received: unknown): void {
  terms.value = received as Terms;
}

/** The word for an id in the view, such as "Fiber arts" for the specialty `fiber_arts`. */
export function term(kind: keyof Terms, id: string): string {
  return terms.value?.[kind][id] ?? id;
}

export function spotName({ direction, distance }: Spot): string {
  return t(PLACES[distance], { direction: term("directions", direction) });
}

export function describe({ specialty, seeking }: Character): string {
  return t("{specialty} · seeks {seeking}", {
    specialty: term("specialties", specialty),
    seeking: term("seekings", seeking),
  });
}
