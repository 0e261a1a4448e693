import { Check, Clock, PencilLine, Users } from "lucide-preact";
import { t, tn } from "../language/translate";
import type { GameCard } from "../protocol/types.gen";
import { Chip } from "../ui/Chip";
import { useArt } from "./art";

interface Props {
  game: GameCard;
  chosen: boolean;
  /** The picture is a thumbnail beside the words. */
  compact: boolean;
  onChoose: () => void;
}

export function GameChoice({ game, chosen, compact, onChoose }: Props) {
  const { Art, Thumb = Art, length, playedWith } = useArt(game.id);
  const { min_seats: least, max_seats: most } = game;
  const players =
    least === most
      ? tn(most, "{count} player", "{count} players")
      : t("{least}–{most} players", { least, most });
  const traits = [
    { Icon: Users, words: players },
    { Icon: Clock, words: t(length) },
    { Icon: PencilLine, words: t(playedWith) },
  ];
  return (
    <label class="card game-choice">
      <input type="radio" name="game" aria-label={game.title} checked={chosen} onChange={onChoose} />
      <div class="game-art lit" aria-hidden="true">
        {compact ? <Thumb /> : <Art />}
      </div>
      <div class="game-words">
        <div class="game-name">
          <h2>{game.title}</h2>
          {chosen ? (
            <Chip tone="ember" icon={Check}>
              {t("Chosen")}
            </Chip>
          ) : (
            <span class="game-unchosen" />
          )}
        </div>
        <p>{game.blurb}</p>
        <p class="caption game-traits">
          {traits.map(
            ({ Icon, words }) =>
              words && (
                <span key={words}>
                  <Icon size={15} /> {words}
                </span>
              ),
          )}
        </p>
      </div>
    </label>
  );
}
