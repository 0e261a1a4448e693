import { useSignal } from "@preact/signals";
import { BookOpen, RefreshCw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../language/translate";
import type { Sparks as SparkList } from "../../protocol/types.gen";
import { messageOf, request } from "../../sync/http";
import { Button } from "../../ui/Button";
import { rulesLink } from "../../ui/languages";
import { useGuide } from "../../ui/serverInfo";
import { Passages } from "../rules/Passages";
import type { ScreenProps } from "../screens";

/** The rules of this step or, before the start, of the first topic. */
export function StepRule({ session }: ScreenProps) {
  const game = useGuide(session.game.value);
  if (!game) return null;
  const ids = game.guide.map((rule) => rule.topic_id || rule.topic);
  const rules = game.guide.filter((_, index) => ids[index] === (session.topic_id.value || ids[0]));
  return (
    <>
      {rules.length ? <Passages rules={rules} /> : <p>{game.blurb}</p>}
      <a class="button soft" href={rulesLink(game.id)} target="_blank" rel="noreferrer">
        <BookOpen size={18} /> {t("All the rules of {game}", { game: game.title })}
      </a>
    </>
  );
}

export function Sparks({ session }: ScreenProps) {
  const sparks = useSignal<string[] | null>(null);
  const turn = useSignal(Math.floor(Math.random() * 1000));
  useEffect(() => {
    request<SparkList>(`api/tables/${session.table}/sparks`, { token: session.token.peek() })
      .then((reply) => reply.sparks)
      .catch((error) => [messageOf(error)])
      .then((questions) => {
        sparks.value = questions;
      });
  }, [session, sparks]);
  const questions = sparks.value;
  if (!questions) return null;
  return (
    <>
      <p class="spark" aria-live="polite">
        {questions[turn.value % questions.length] ??
          t("Ask the player beside you what they would like to find out.")}
      </p>
      {questions.length > 1 && (
        <Button variant="soft" icon={RefreshCw} repeats onClick={() => turn.value++}>
          {t("Another question")}
        </Button>
      )}
    </>
  );
}
