import { t } from "../../language/translate";
import type { Prompt } from "../../protocol/types.gen";
import type { Session } from "../../sync/session";
import { Button } from "../../ui/Button";
import { openPanel, openPrompt } from "../panels";
import type { GameScreens } from "../screens";

const MOST_BUTTONS = 2;

/** The open prompts that nothing else on the page offers, the needed ones first. */
export function unoffered(session: Session, screens: GameScreens | null): Prompt[] {
  // Of the table's own prompts, only `start` has no place of its own on the page.
  const prompts = session.prompts.value.filter(({ action, of_table }) =>
    of_table ? action === "start" : !screens?.offers?.includes(action),
  );
  return prompts.toSorted((a, b) => Number(b.needed) - Number(a.needed));
}

/** Makes the move at once if there is nothing to fill in. */
export function takeUp(session: Session, prompt: Prompt, screens: GameScreens | null): void {
  if (prompt.fields.length || screens?.forms?.[prompt.action]) openPrompt(prompt);
  else session.send(prompt.action, {}, prompt.id);
}

export function PromptButtons({ session, screens }: { session: Session; screens: GameScreens | null }) {
  const prompts = unoffered(session, screens);
  const plain = prompts.filter((prompt) => !prompt.aside);
  const needed = plain.filter((prompt) => prompt.needed);
  const fits = plain.length <= (needed.length ? MOST_BUTTONS : 1);
  const shown = fits ? plain : needed.slice(0, 1);
  const main = !screens?.MainAction && shown[0]?.needed ? shown[0] : undefined;
  return (
    <>
      {plain.length > shown.length && (
        <Button onClick={() => openPanel({ name: "moves" })}>{t("More moves")}</Button>
      )}
      {shown.toReversed().map((prompt) => (
        <Button
          key={prompt.action}
          variant={prompt === main ? "primary" : "plain"}
          aria-busy={session.sending(prompt.action)}
          onClick={() => takeUp(session, prompt, screens)}
        >
          {prompt.title}
        </Button>
      ))}
    </>
  );
}
