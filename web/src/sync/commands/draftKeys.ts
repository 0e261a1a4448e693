/** How drafts are named in storage. */

import type { Key } from "../../storage/keys";

/** One field of one step. */
export interface StepField {
  step: string;
  field: string;
  /** Tells apart the forms of one prompt, such as an objection to each Fact. */
  about: string;
  /** It is long enough to be worth giving back if its step passes. */
  prose: boolean;
}

export const draftKey = (table: string, seat: string | null, name: string): Key =>
  `draft:${table}:${seat}:${name}`;

/** A prompt's id without the count of take-backs that ends it, so that a step which is played again is the same step. */
export const stepOf = (prompt: string): string => prompt.replace(/:\d+$/, "");

export const stepName = ({ step, field, about, prose }: StepField): string =>
  JSON.stringify({ step, field, about, prose });

/** Undefined for a draft that belongs to no step. */
export function stepFieldOf(key: Key): StepField | undefined {
  const name = key.split(":").slice(3).join(":");
  return name.startsWith('{"step":') ? JSON.parse(name) : undefined;
}

export const fieldOf = (key: Key): string => stepFieldOf(key)?.field ?? key.replace(/.*[:.]/, "");
