import { goToChapter } from "../../../table/story/place";
import { Button } from "../../../ui/Button";
import type { Props } from "../props";
import "./round-links.css";

/** The way to each round in the story, once there is more than one. */
export function RoundLinks({ session }: Props) {
  const { round } = session.view.value;
  if (round < 2) return null;
  return (
    <nav class="haze-rounds" aria-label="Rounds">
      <h3 class="eyebrow ruled">Read a round</h3>
      {Array.from({ length: round }, (_, index) => index + 1).map((number) => (
        <Button
          key={number}
          variant="soft"
          aria-label={`Read round ${number}`}
          onClick={() => goToChapter(session, `round-${number}`)}
        >
          {number}
        </Button>
      ))}
    </nav>
  );
}
