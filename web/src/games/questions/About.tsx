import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../language/translate";
import type { ReadSheet, Sheet } from "../../protocol/types.gen";
import { request, respond, url } from "../../sync/http";
import type { Session } from "../../sync/session";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem, useRequest } from "../../ui/problems";
import { saveFile } from "../../ui/share/saveFile";

/** The home page, with this table's deck chosen. */
export const anotherTable = (session: Session) => url(`?deck=${session.table}`);

/** Shows no card but the instructions. */
export function About({ session, onClose }: { session: Session; onClose: () => void }) {
  const sheet = useSignal<Sheet | null>(null);
  const { run, problem } = useRequest();
  const path = `api/tables/${session.table}/sheet`;
  const call = { token: session.token.value };
  useEffect(() => {
    void run(async () => {
      sheet.value = (await request<ReadSheet>(path, call)).sheet;
    });
  }, []);
  const download = () =>
    run(async () => {
      const file = await (await respond(`${path}?format=xlsx`, call)).blob();
      saveFile(file, `${sheet.value?.title}.xlsx`);
    });
  return (
    <Dialog title={sheet.value?.title ?? t("About this deck")} onClose={onClose} class="question-about">
      {sheet.value?.blurb && <p dir="auto">{sheet.value.blurb}</p>}
      {sheet.value?.instructions.map(({ title, text }, place) => (
        <section key={place}>
          {title && <h3 dir="auto">{title}</h3>}
          <p dir="auto">{text}</p>
        </section>
      ))}
      <p class="caption" dir="auto">
        {sheet.value?.credit}
      </p>
      <Problem text={problem.value} />
      <div class="form-buttons">
        <Button icon={Download} onClick={download}>
          {t("Download the deck")}
        </Button>
        <a class="button plain" href={anotherTable(session)}>
          {t("Start another table with it")}
        </a>
      </div>
    </Dialog>
  );
}
