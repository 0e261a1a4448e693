import { t } from "../../language/translate";
import type { Prompt } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import type { ScreenProps } from "../../table/screens";
import type { BondView, FactView, Terms, View } from "./view.gen";

export type Haze = Session<View>;
export type Props = ScreenProps<View>;

/** The rulebook's numbers, from the server. */
export let terms: Terms;

export function setTerms(received: unknown): void {
  terms = received as Terms;
}

export function factOf(view: View, id: string | null | undefined): FactView | undefined {
  return view.facts.find((fact) => fact.id === id);
}

/** Why each action that is not possible with this Fact is not. */
export function blockedFor(view: View, fact: FactView): Record<string, string> {
  return { ...(fact.rating ? {} : view.blocked_when_faded), ...fact.blocked };
}

export function bondsOf(view: View, fact: string): BondView[] {
  return view.bonds.filter((bond) => bond.ends?.includes(fact));
}

export function areTied(view: View, one: string, other: string): boolean {
  return bondsOf(view, one).some((bond) => bond.ends?.includes(other));
}

export function endsOf(view: View, bond: BondView): FactView[] {
  return bond.ends?.flatMap((end) => factOf(view, end) ?? []) ?? [];
}

/** A struck text arrives empty. */
export function worded(text: string | undefined): string {
  return text || t("(struck)");
}

export function nameOf(session: Haze, seat: string | null | undefined): string {
  return session.seat(seat)?.name ?? t("Someone");
}

export function longest(prompt: Prompt, field: string): number | undefined {
  return prompt.fields.find(({ name }) => name === field)?.max_length;
}
