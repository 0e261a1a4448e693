import { useSignal } from "@preact/signals";
import { ArrowRight, FolderOpen } from "lucide-preact";
import { useRef } from "preact/hooks";
import { t } from "../language/translate";
import type { ImportedTable } from "../protocol/types.gen";
import type { Key } from "../storage/keys";
import { forget, isUnsaved, keysUnder, recall, remember } from "../storage/stored";
import { request, url } from "../sync/http";
import { passphrase, passphraseHeader } from "../sync/passphrase";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PassphraseField } from "../ui/fields/PassphraseField";
import { Problem, useRequest } from "../ui/problems";
import { useInvitation } from "../ui/serverInfo";
import { ShareLink } from "../ui/share/ShareLink";
import { rich } from "../ui/text/rich";
import "./storybook.css";

const TIMEOUT_MS = 600_000;

type Kept = ImportedTable & { file?: string };

/** The server shows an import's links only once, so they are kept until the importer is done with them. */
function keptImports(): Array<{ key: Key; imported: Kept }> {
  return keysUnder("imported").flatMap((key) => {
    const imported = recall<Kept>(key);
    return imported ? { key, imported } : [];
  });
}

export default function ImportButton(props: { passphrase: boolean }) {
  const chooser = useRef<HTMLInputElement>(null);
  const file = useSignal<File | null>(null);
  const { run, busy, problem } = useRequest();
  const imports = useSignal(keptImports());
  const showing = useSignal<Key | null>(null);
  const shown = imports.value.find(({ key }) => key === showing.value);

  const send = () =>
    run(async () => {
      const call = { body: file.value, headers: passphraseHeader(), timeout: TIMEOUT_MS };
      const imported = await request<ImportedTable>("api/imports", call);
      showing.value = `imported:${imported.table}`;
      remember(showing.value, { ...imported, file: file.value?.name } satisfies Kept);
      imports.value = keptImports();
      file.value = null;
    });

  function chosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    file.value = input.files?.[0] ?? null;
    input.value = "";
    problem.value = "";
    if (file.value && !(props.passphrase && !passphrase.value)) send();
  }

  function done(key: Key) {
    forget(key);
    imports.value = keptImports();
  }

  return (
    <div class="stack book-import">
      <input ref={chooser} type="file" accept=".json,application/json" hidden onChange={chosen} />
      <Button icon={FolderOpen} aria-busy={busy.value} onClick={() => busy.value || chooser.current?.click()}>
        {busy.value ? t("Checking the save file…") : t("Open a save file")}
      </Button>
      {props.passphrase && file.value && !busy.value && (
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            send();
          }}
        >
          <PassphraseField label={t("The passphrase, to open {file}", { file: file.value.name })} />
          <Button type="submit">{t("Open it")}</Button>
        </form>
      )}
      <Problem text={problem.value} />
      {imports.value.map(({ key, imported: { file } }) => (
        <Button key={key} variant="quiet" onClick={() => (showing.value = key)}>
          {file ? t("Seat links of {file}", { file }) : t("Seat links of an earlier save file")}
        </Button>
      ))}
      {shown && (
        <Dialog title={t("Hand out the seats")} onClose={() => (showing.value = null)}>
          <SeatLinks imported={shown.imported} unsaved={isUnsaved(shown.key)} done={() => done(shown.key)} />
        </Dialog>
      )}
    </div>
  );
}

interface LinksProps {
  imported: ImportedTable;
  unsaved: boolean;
  done: () => void;
}

function SeatLinks({ imported: { table, seats }, unsaved, done }: LinksProps) {
  const invitation = useInvitation(table);
  if (!invitation) return null;
  return (
    <>
      <p>
        {rich(
          t("The game is on this server now. Send each player their own link, and nobody else’s: {warning}"),
          { warning: <b>{t("whoever has one plays that seat.")}</b> },
        )}
      </p>
      {invitation.reach === "machine" && (
        <p class="caption">
          {rich(
            t(
              "Only this computer can open these links. To reach others, start the server with {lan} or {url}, and come back here for them.",
            ),
            { lan: <code>--lan</code>, url: <code>--public-url</code> },
          )}
        </p>
      )}
      {seats.map(({ seat, name, token }, index) => (
        <details key={seat} class="book-seat" name="seat" open={index === 0}>
          <summary dir="auto">{name}</summary>
          <ShareLink link={`${invitation.link}#seat=${token}`} label={t("{name}’s seat link", { name })}>
            <a class="button plain" href={url(`t/${table}#seat=${token}`)}>
              {t("Sit down as {name}", { name })} <ArrowRight size={18} />
            </a>
          </ShareLink>
        </details>
      ))}
      {!seats.length && <a href={url(`t/${table}`)}>{t("Nobody holds a seat in it. Open the table.")}</a>}
      <p class={unsaved ? "problem" : "caption"}>
        {unsaved
          ? t("This browser cannot store these links. Send or copy each one before you leave this page.")
          : t("These links stay on this device’s home page until you forget them.")}
      </p>
      <Button onClick={done}>{t("All sent: forget the links")}</Button>
    </>
  );
}
