import { X } from "lucide-preact";
import { t } from "../../language/translate";
import { isOwed } from "../../sync/owed";
import { IconButton } from "../../ui/Button";
import { eveningText } from "../../ui/text/dates";
import type { ScreenProps } from "../screens";
import { storyOf } from "../story/order";
import { missed, missedEntries } from "../story/seen";
import { namingOf, recap } from "./recap";
import "./evening.css";

const LIMITS = { characters: 300, longest: 130, chapters: 3 };

function owing({ session }: ScreenProps): string {
  const needed = session.prompts.value.filter(isOwed);
  const moves = needed
    .filter((prompt) => !(prompt.of_table && prompt.action === "answer"))
    .map((prompt) => prompt.title);
  const asked = moves.length < needed.length;
  const [first, second, third] = moves;
  if (!first) return asked ? t("You owe the table: an answer") : t("Nothing waits on you.");
  if (asked) return t("You owe the table: a move, and an answer");
  if (third) return t("You owe the table: a move");
  return second
    ? t("You owe the table: {move} or {other}", { move: first, other: second })
    : t("You owe the table: {move}", { move: first });
}

/** What the player missed or, if that is nothing, where the table left off. */
export default function Previously({ session }: ScreenProps) {
  const after = missedEntries(session).length ? missed.value?.[0] : 0;
  const briefs = recap(storyOf(session).chapters, namingOf(session), { ...LIMITS, after });
  const evening = eveningText(session.next_evening.value);
  return (
    <section class="previously" aria-label={t("Previously")}>
      <h3>{t("Previously")}</h3>
      <IconButton
        icon={X}
        label={t("I have caught up")}
        onClick={() => {
          missed.value = null;
        }}
      />
      {briefs.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be in reach of the keyboard
        <div class="previously-told" tabIndex={0}>
          {briefs.map(({ heading, lines }) => (
            <p key={lines[0]?.entry}>
              <b>{heading}</b>
              {lines.map(({ entry, text }) => (
                <span key={entry} dir="auto">
                  {text}
                </span>
              ))}
            </p>
          ))}
        </div>
      )}
      <p>{owing({ session })}</p>
      {evening && <p class="caption">{t("Next evening: {date}", { date: evening })}</p>}
    </section>
  );
}
