/**
 * Words that have no form to go back to, because their move was refused or their step passed. They stay until their
 * writer discards them, and are shown to no other player at the device.
 */

import { signal } from "@preact/signals";
import { phrase, t } from "../../language/translate";
import type { Key } from "../../storage/keys";
import { forget, keysUnder, onChangeElsewhere, recall, remember } from "../../storage/stored";
import { heldSeats } from "../seats/seatTokens";
import type { KeptWords } from "../session";
import type { QueuedCommand } from "./commandQueue";
import { draftKey, stepFieldOf } from "./draftKeys";
import { draftAt } from "./drafts";

interface HeldRefusal {
  seat: string | null;
  notice: string;
  /** Release 1.0.0 put them in the notice. */
  words?: string;
}

const PASSED = phrase("Play moved on before you sent this.");

const changes = signal(0);
const changed = () => void changes.value++;
onChangeElsewhere("returned:", changed);

/** Release 1.0.0 did not record which of a command's values are words. */
export function wordsOf({ words, values }: QueuedCommand): string {
  const texts = Object.entries(values).filter(
    ([name, value]) => typeof value === "string" && (["text", "story"].includes(name) || /\s/.test(value)),
  );
  return (words ?? texts.map(([, text]) => text)).join("\n\n");
}

export function holdRefusal(table: string, command: QueuedCommand, reason: string): void {
  const notice = t("A move that you made earlier was not taken. {reason}", { reason });
  const held: HeldRefusal = { seat: command.seat, notice, words: wordsOf(command) };
  remember(`returned:${table}:${command.id}`, held);
  changed();
}

/** Someone who has lost their seat gets their words too, unless another player sits at this device. */
export function heldRefusals(table: string, you: string | null): KeptWords[] {
  changes.value;
  const present = you ? [you] : heldSeats(table).flatMap((each) => each.seat ?? []);
  return keysUnder(`returned:${table}:`).flatMap((key) => {
    const held = recall<HeldRefusal>(key);
    if (!held || (held.seat && present.some((seat) => seat !== held.seat))) return [];
    const [notice = "", ...quoted] = held.notice.split("\nYou had written: ");
    const discard = () => {
      forget(key);
      changed();
    };
    return { id: key, notice, words: held.words ?? quoted.join(""), discard };
  });
}

/** The prose of each step that is not among `steps`. */
export function strandedProse(table: string, you: string | null, steps: readonly string[]): KeptWords[] {
  const stranded = (key: Key) => {
    const place = stepFieldOf(key);
    return place?.prose && !steps.includes(place.step);
  };
  return keysUnder(draftKey(table, you, ""))
    .filter(stranded)
    .flatMap((key) => {
      const draft = draftAt(key);
      const discard = () => {
        draft.value = "";
      };
      return draft.value.trim() ? { id: key, notice: t(PASSED), words: draft.value.trim(), discard } : [];
    });
}
