/** The rulebook's words. The server sends them before these screens are shown. */

import type { Spot } from "./view";
import type { Character, Terms } from "./view.gen";

let terms: Terms;

export function setTerms(received: unknown): void {
  terms = received as Terms;
}

/** The word for an id in the view, such as "Fiber arts" for the specialty `fiber_arts`. */
export function term(kind: keyof Terms, id: string): string {
  return terms[kind][id] ?? id;
}

export function spotName({ direction, distance }: Spot): string {
  return `${term("directions", direction)}, ${term("distances", distance).toLowerCase()}`;
}

export function describe({ specialty, seeking }: Character): string {
  return `${term("specialties", specialty)} · seeks ${term("seekings", seeking)}`;
}
