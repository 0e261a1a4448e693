import { useSignal, useSignalEffect } from "@preact/signals";
import { ArrowRight, Download, Smartphone, TriangleAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import landscape from "../home/landscape.svg";
import { t } from "../language/translate";
import type { HostedTable, HostOverview } from "../protocol/types.gen";
import { recall } from "../storage/stored";
import { hostHeader } from "../sync/hostKey";
import { respond, url } from "../sync/http";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useRequest } from "../ui/problems";
import { useServer } from "../ui/serverInfo";
import { ShareLink } from "../ui/share/ShareLink";
import { saveFile } from "../ui/share/saveFile";
import { Brand } from "../ui/site/Brand";
import { LanguageButton } from "../ui/site/LanguageButton";
import { Sorry } from "../ui/site/Sorry";
import { ThemeButton } from "../ui/site/ThemeButton";
import { HostedTableCard } from "./HostedTableCard";
import { follow, overview, showMore, trouble } from "./overview";
import { Reach } from "./Reach";
import "../home/home.css";
import "./host.css";

const BACKUP_TIMEOUT = 600_000;

function Backup({ saving }: { saving: boolean }) {
  const { run, busy, problem } = useRequest();
  const download = () =>
    run(async () => {
      const reply = await respond("api/host/backup", { headers: hostHeader(), timeout: BACKUP_TIMEOUT });
      saveFile(await reply.blob(), `hearthside-${new Date().toISOString().slice(0, 10)}.db`);
      problem.value = decodeURIComponent(reply.headers.get("x-hearthside-warning") ?? "");
    });
  return (
    <section class="card stack">
      <h2>{t("Keep a copy")}</h2>
      <p>
        {saving && `${t("Every move is saved as it is made.")} `}
        {t("A backup holds all tables and their sealed hands, so keep it private.")}
      </p>
      <Button icon={Download} aria-busy={busy.value} onClick={download}>
        {t("Download a backup")}
      </Button>
      <Problem text={problem.value} />
    </section>
  );
}

function OnYourPhone() {
  const address = useServer()?.address;
  const open = useSignal(false);
  if (!address) return null;
  return (
    <>
      <Button variant="quiet" icon={Smartphone} onClick={() => (open.value = true)}>
        {t("Open this page on your phone")}
      </Button>
      {open.value && (
        <Dialog title={t("Your private host link")} onClose={() => (open.value = false)}>
          <ShareLink link={`${address}/host#key=${recall("hostKey")}`} label={t("Your host link")}>
            <p>
              <b>{t("Whoever has this can take any seat and read every table.")}</b>{" "}
              {t("Send it to nobody, and keep it off a shared screen.")}
            </p>
          </ShareLink>
        </Dialog>
      )}
    </>
  );
}

const deletedLast = (tables: readonly HostedTable[]) =>
  [...tables].sort((a, b) => Number(a.stage === "deleted") - Number(b.stage === "deleted"));

function Tables({ tables, total, trouble }: HostOverview) {
  const start = (
    <a class="button primary" href={url("./")}>
      {t("Start a table")} <ArrowRight size={20} />
    </a>
  );
  if (!total) {
    if (trouble) return null;
    return (
      <section class="card stack host-empty">
        <h2>{t("The fire is lit")}</h2>
        <p>{t("Choose a game, and send your friends its invitation. Your tables will be listed here.")}</p>
        {start}
      </section>
    );
  }
  return (
    <section class="stack host-tables" aria-labelledby="host-tables">
      <div class="host-heading">
        <h2 id="host-tables">{t("Tables")}</h2>
        {start}
      </div>
      <ul class="stack">
        {deletedLast(tables).map((table) => (
          <HostedTableCard key={table.id} table={table} />
        ))}
      </ul>
      {tables.length < total && (
        <Button variant="soft" onClick={showMore}>
          {t("Show older tables")}
        </Button>
      )}
    </section>
  );
}

export function Host() {
  useEffect(() => void follow(), []);
  useSignalEffect(() => {
    document.title = `${t("Host page")} · Hearthside`;
  });
  if (trouble.value?.status === 401) {
    return (
      <Sorry title={t("This page is the host’s")}>
        {t("Open the link that the server printed. It makes a new one each time it starts.")}
      </Sorry>
    );
  }
  // Translators: the words between the stars are set in italics.
  const greeting = t("Welcome, *host.*");
  const seen = overview.value;
  return (
    <div class="home host">
      <header>
        <Brand />
        <LanguageButton />
        <ThemeButton />
      </header>
      <main>
        <div class="home-welcome">
          <h1>
            {greeting.split("*").map((words, index) => (index % 2 ? <em key={words}>{words}</em> : words))}
          </h1>
          <p>{t("This page is yours alone. Friends need only an invitation.")}</p>
          <Problem text={trouble.value?.message ?? ""} />
          {seen?.trouble && (
            <section class="card stack host-trouble" role="alert">
              <h2>
                <TriangleAlert size={22} /> {t("Moves cannot be saved")}
              </h2>
              <p>{seen.trouble}</p>
            </section>
          )}
        </div>
        {seen && (
          <>
            <Reach tunnel={seen.tunnel} />
            <Tables {...seen} />
            <div class="stack host-more">
              {(seen.total > 0 || seen.trouble) && <Backup saving={!seen.trouble} />}
              <OnYourPhone />
            </div>
          </>
        )}
      </main>
      <div class="landscape">
        <img src={landscape} alt="" />
      </div>
    </div>
  );
}
