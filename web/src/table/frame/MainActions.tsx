import { Armchair, BookOpen, Smartphone } from "lucide-preact";
import { Boundary } from "../../ui/Boundary";
import { Button } from "../../ui/Button";
import { isolated } from "../../ui/words";
import { awaitedHere } from "../HandOver";
import { openPanel } from "../panels";
import type { TableProps } from "../screens";
import { PromptButtons } from "./PromptButtons";

export function MainActions({ session, screens }: TableProps) {
  const you = session.you.value;
  const busy = session.prompts.value.some((prompt) => prompt.needed);
  const next = busy ? undefined : awaitedHere(session)[0];
  const watching =
    screens && !session.ended.value && !you && !session.pending.value && !session.displaced.value;
  return (
    <div class="main-actions">
      <PromptButtons session={session} screens={screens} />
      <Boundary>{screens?.MainAction && <screens.MainAction session={session} />}</Boundary>
      {next && (
        <Button variant="primary" icon={Smartphone} onClick={() => session.sitAs(next.token)}>
          Pass to {isolated(next.seat.name)}
        </Button>
      )}
      {watching && (
        <Button variant="primary" icon={Armchair} onClick={() => openPanel({ name: "join" })}>
          Take a seat
        </Button>
      )}
      {session.ended.value && !screens?.MainAction && (
        <Button variant="primary" icon={BookOpen} onClick={() => openPanel({ name: "storybook" })}>
          Open the storybook
        </Button>
      )}
    </div>
  );
}
