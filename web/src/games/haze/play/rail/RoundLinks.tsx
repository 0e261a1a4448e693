import { t } from "../../../../language/translate";
import { goToChapter } from "../../../../table/story/place";
import { Button } from "../../../../ui/Button";
import type { Props } from "../../props";
import "./round-links.css";

/** The way to each round in the story, once there is more than one. */
export function RoundLinks({ session }: Props) {
  const { round } = session.view.value;
  if (round < 2) return null;
  return (
    <nav class="haze-rounds" aria-label={t("Rounds")}>
      <h3 class="eyebrow ruled">{t("Read a round")}</h3>
      {Array.from({ length: round }, (_, index) => index + 1).map((number) => (
        <Button
          key={number}
          variant="soft"
          aria-label={t("Read round {number}", { number })}
          onClick={() => goToChapter(session, `round-${number}`)}
        >
          {number}
        </Button>
      ))}
    </nav>
  );
}
