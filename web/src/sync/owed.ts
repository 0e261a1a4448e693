import type { Prompt } from "../protocol/types.gen";

/** Play goes on while someone knocks, so that question is not `needed`, but it does wait for this seat's answer. */
export const isOwed = (prompt: Prompt): boolean =>
  prompt.needed || (!!prompt.of_table && prompt.action === "answer");
