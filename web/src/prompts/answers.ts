import type { Field } from "../protocol/types.gen";
import type { Values } from "../sync/session";

/** What a field holds: the player's answer while it is still on offer, or else what a form starts with. */
export function answerOf(field: Field, given: unknown): unknown {
  const offered: unknown[] = field.options?.map((option) => option.value) ?? [];
  switch (field.kind) {
    case "choice":
      if (given === null) return undefined;
      if (offered.includes(given)) return given;
      return field.default ?? (field.required && offered.length === 1 ? offered[0] : undefined);
    case "order": {
      const kept = Array.isArray(given) ? given.filter((value) => offered.includes(value)) : [];
      return [...kept, ...offered.filter((value) => !kept.includes(value))];
    }
    case "flag":
      return given ?? field.default ?? false;
    case "number":
      return given === null
        ? undefined
        : (given ?? field.default ?? (field.required ? field.min : undefined));
    case "text":
      return given ?? field.default ?? "";
  }
}

/** The values of a command. Optional fields that were left empty are left out. */
export function valuesOf(fields: readonly Field[], answers: Values): Values {
  const pairs = fields.map((field) => [field, answerOf(field, answers[field.name])] as const);
  const filled = pairs.filter(([field, value]) => value !== undefined && (value !== "" || field.default));
  return Object.fromEntries(filled.map(([field, value]) => [field.name, value]));
}

/** Prose that may as well be spoken. */
export function isProse(field: Field): boolean {
  return field.kind === "text" && !field.required && field.default === undefined && isLong(field);
}

export function isLong(field: Field): boolean {
  return (field.max_length ?? 0) > 200;
}
