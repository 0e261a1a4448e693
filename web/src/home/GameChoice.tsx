import { Check, Clock, PencilLine, Users } from "lucide-preact";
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
  const players = game.min_seats === game.max_seats ? game.min_seats : `${game.min_seats}–${game.max_seats}`;
  const traits = [
    { Icon: Users, words: `${players} players` },
    { Icon: Clock, words: length },
    { Icon: PencilLine, words: playedWith },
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
              Chosen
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
