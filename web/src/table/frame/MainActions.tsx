import { Armchair, BookOpen, Smartphone } from "lucide-preact";
import { t } from "../../language/translate";
import { Boundary } from "../../ui/Boundary";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { awaitedHere, sittingHere } from "../HandOver";
import { openPanel } from "../panels";
import type { ScreenProps, TableProps } from "../screens";
import { PromptButtons } from "./PromptButtons";

const GoOnButton = lazy(async () => (await import("../sequel/GoOn")).GoOnButton);

/** Whom a shared device should go to next, if anyone. */
function nextHere({ session }: ScreenProps, busy: boolean) {
  const you = session.you.value;
  const here = sittingHere(session);
  // In the lobby each has a name and a colour to see to, so it goes round.
  if (!session.started.value && here.length > 1)
    return here[(here.findIndex(({ seat }) => seat.id === you) + 1) % here.length];
  const asked = session.questions.value.flatMap(({ awaited }) =>
    awaited.includes(you ?? "") ? [] : awaited,
  );
  return here.find(({ seat }) => asked.includes(seat.id)) ?? (busy ? undefined : awaitedHere(session)[0]);
}

export function MainActions({ session, screens }: TableProps) {
  const you = session.you.value;
  const busy = session.prompts.value.some((prompt) => prompt.needed);
  const next = nextHere({ session }, busy);
  const watching =
    screens && !session.ended.value && !you && !session.pending.value && !session.displaced.value;
  return (
    <div class="main-actions">
      {session.ended.value && you && <GoOnButton session={session} />}
      <PromptButtons session={session} screens={screens} />
      <Boundary>{screens?.MainAction && <screens.MainAction session={session} />}</Boundary>
      {next && (
        <Button
          variant={busy ? "plain" : "primary"}
          icon={Smartphone}
          onClick={() => session.sitAs(next.token)}
        >
          {t("Pass to {name}", { name: next.seat.name })}
        </Button>
      )}
      {watching && (
        <Button variant="primary" icon={Armchair} onClick={() => openPanel({ name: "join" })}>
          {t("Take a seat")}
        </Button>
      )}
      {session.ended.value && !screens?.MainAction && (
        <Button variant="primary" icon={BookOpen} onClick={() => openPanel({ name: "storybook" })}>
          {t("Open the storybook")}
        </Button>
      )}
    </div>
  );
}
