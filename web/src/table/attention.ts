import { effect, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language/translate";
import type { Question } from "../protocol/types.gen";
import { isOwed } from "../sync/owed";
import type { Session } from "../sync/session";
import { announce, toast } from "../ui/messages";
import { isolated } from "../ui/text/words";
import { awaitedHere } from "./HandOver";

const MOST_READ_OUT = 6;

/** Tells a player who is looking elsewhere, or not looking, what happens and when it is their move. */
export function useAttention(session: Session): void {
  useSignalEffect(() => {
    const yours = session.prompts.value.some(isOwed) || awaitedHere(session).length > 0;
    const state = session.paused.value ? t("Paused") : yours && session.started.value && t("Your turn");
    document.title = [state, session.title.value, "Hearthside"].filter(Boolean).join(" · ");
  });

  useSignalEffect(() => announce(session.now.value));

  // Entries are heard before effects run, so a question that an update closes is still in here.
  // Not `useSignalEffect`, which waits for a frame and would miss a question that is answered within it.
  const backed = useRef<string[]>([]);
  function noteBacked() {
    const you = session.you.value;
    const yours = ({ asker, agreed }: Question) => you && (asker === you || agreed.includes(you));
    backed.current = session.questions.value.filter(yours).map(({ id }) => id);
  }
  useEffect(() => effect(noteBacked), [session]);

  useEffect(
    () =>
      session.onEntries((fresh) => {
        for (const { kind, seat, text, note } of fresh.slice(-MOST_READ_OUT)) {
          const spoken = kind === "talk" || kind === "narration";
          const nudged =
            note?.type === "nudged" && session.held.peek().find((held) => held.seat === note.nudged)?.seat;
          const failed = note?.type === "question_failed" && backed.current.includes(note.question);
          if (nudged && nudged === session.you.peek())
            toast(t("{name} nudged you.", { name: session.seat(seat)?.name ?? "" }));
          else if (nudged || failed || note?.type === "taken_back") toast(text);
          else if (!spoken) announce(text);
          else if (seat !== session.you.peek())
            announce(`${isolated(session.seat(seat)?.name ?? "")}: ${text}`);
        }
      }),
    [session],
  );
}
