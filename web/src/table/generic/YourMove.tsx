import { t } from "../../language/translate";
import { MoveBar, MoveButton, ProseLine } from "../../prompts/MoveBar";
import { Button } from "../../ui/Button";
import { openPrompt } from "../panels";
import type { ScreenProps } from "../screens";
import { isOneTap, type Move, movesOf, raisedCard, takes, valuesOf } from "./moves";

function howToPlay(move: Move, moves: readonly Move[]): string {
  if (!isOneTap(move, moves)) return t("Tap a card to choose it.");
  // The tap sends the line with it, so whoever taps first has written nothing.
  return move.prose ? t("Write if you like, then tap a card.") : t("Tap a card to play it.");
}

/** Any game's open prompts. Only one that asks for more than a card and some prose opens a dialog. */
export function YourMove({ session }: ScreenProps) {
  const moves = movesOf(session);
  const [first] = moves;
  const raised = raisedCard(session, moves);
  const asking = moves.find(({ card }) => card);

  function buttonFor(move: Move) {
    const { prompt, card, form } = move;
    const values = () => valuesOf(session, move, raised);
    const look = {
      variant: move === first && prompt.needed ? "primary" : "plain",
      disabled: card?.required && !takes(move, raised),
      children: prompt.title,
    } as const;
    if (form) return <Button key={prompt.id} {...look} onClick={() => openPrompt(prompt, values())} />;
    return <MoveButton key={prompt.id} {...look} {...{ session, prompt, values }} />;
  }

  return (
    <MoveBar step={first?.prompt.id ?? ""} class="plain-move">
      {asking && (
        <p class="plain-asking">
          <bdi>{asking.card?.label}</bdi> <span class="caption">{howToPlay(asking, moves)}</span>
        </p>
      )}
      {first?.prose && (
        <ProseLine
          label={first.prose.label}
          draft={session.stepDraft(first.prompt, first.prose.name)}
          maxLength={first.prose.max_length ?? undefined}
        />
      )}
      {moves.filter((move) => !isOneTap(move, moves)).map(buttonFor)}
    </MoveBar>
  );
}
