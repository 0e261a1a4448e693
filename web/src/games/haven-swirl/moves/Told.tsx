/** What a player needs in front of them to answer: what the others have just told, and their own result. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../language/translate";
import type { Entry } from "../../../protocol/types.gen";
import { speakerOf } from "../../../table/notebook/cards";
import { Avatar } from "../../../ui/Avatar";
import { Chip } from "../../../ui/Chip";
import { rich } from "../../../ui/text/rich";
import { shown } from "../throws/showing";
import type { Table } from "../view";

const OPENINGS = ["scene", "explore", "practice"];

function wordsOf({ kind, text, story, details }: Entry): string {
  if (kind === "narration") return text;
  if (kind === "frame") return story ?? "";
  return OPENINGS.includes(kind) ? [details?.aim, story].filter(Boolean).join("\n") : "";
}

/** The other players' words in the activity that is under way. */
function passagesFor(session: Table) {
  if (!session.view.value.activity) return [];
  const [step, you] = [session.moment.value.id, session.you.value];
  return session.entries.value
    .filter(({ moment, seat }) => moment.id === step && seat !== you)
    .map((entry) => ({ entry, words: wordsOf(entry), speaker: speakerOf(session, entry) }))
    .filter(({ words }) => words);
}

export function Told({ session }: { session: Table }) {
  const { reveal, reading } = session.view.value;
  const you = session.you.value ?? "";
  const answering = reading?.fresh && (shown.value || !session.prompt("add_to_map"));
  const result = answering && reveal?.results[you];
  const passages = passagesFor(session);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const latest = box.current?.lastElementChild as HTMLElement | null | undefined;
    box.current?.scrollTo({ top: latest?.offsetTop });
  }, [passages.at(-1)?.entry.id]);
  return (
    <>
      {passages.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long passage scrolls, also by keyboard.
        <section ref={box} class="haven-told" aria-label={t("What you were told")} tabIndex={0}>
          {passages.map(({ entry, words, speaker }) => (
            <div key={entry.id}>
              <Avatar seat={session.seat(entry.seat)} size={20} named />
              <p class="prose" dir="auto">
                {speaker
                  ? rich(t("{name}: {words}"), {
                      name: (
                        <b>
                          <bdi>{speaker}</bdi>
                        </b>
                      ),
                      words,
                    })
                  : words}
              </p>
            </div>
          ))}
        </section>
      )}
      {result && (
        <p class="haven-aside haven-outcome">
          <Chip tone={result}>{reading.verdicts[you]}</Chip> {reading.meanings[you]}
        </p>
      )}
    </>
  );
}
