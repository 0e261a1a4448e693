/** For a game that is played from a spreadsheet: which deck, or a file of one's own. */

import { type Signal, useSignal } from "@preact/signals";
import { Download, FileSpreadsheet } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { catalogue, t } from "../../language/translate";
import type { GameCard, OfferedSheet, ReadSheet, SheetList } from "../../protocol/types.gen";
import { hostHeader } from "../../sync/hostKey";
import { type Call, request, url } from "../../sync/http";
import { passphrase, passphraseHeader } from "../../sync/passphrase";
import { heldSeats } from "../../sync/seats/seatTokens";
import { Button } from "../../ui/Button";
import { PassphraseField } from "../../ui/fields/PassphraseField";
import { Problem, useRequest } from "../../ui/problems";
import { useServer } from "../../ui/serverInfo";
import { Preview } from "./Preview";
import "./decks.css";

const TIMEOUT_MS = 120_000;

export interface DeckChoiceProps {
  game: GameCard;
  /** The deck that a new table is sent. None for the game's own, which then follows the table's language. */
  chosen: Signal<ReadSheet | null>;
  /** A file that was dropped on the page or picked, until it has been read. */
  file: Signal<File | null>;
}

export default function DeckChoice({ game, chosen, file }: DeckChoiceProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const offered = useSignal<OfferedSheet[]>([]);
  const shown = useSignal(chosen.value);
  const source = useSignal("");
  const previewing = useSignal(false);
  const { run, busy, problem } = useRequest();
  const language = catalogue.value.code;
  const guarded = useServer()?.passphrase;
  const bundled = `api/games/${game.id}/sheet`;

  const choose = (path: string, call?: Call) =>
    run(async () => {
      shown.value = await request<ReadSheet>(path, call ?? { headers: hostHeader() });
      chosen.value = shown.value.bundled ? null : shown.value;
      source.value = shown.value.bundled ? bundled : path;
    });

  async function upload() {
    const body = file.value;
    if (!body) return;
    const name = encodeURIComponent(body.name.replace(/\.[^.]*$/, ""));
    const call = { body, headers: passphraseHeader(), timeout: TIMEOUT_MS };
    previewing.value = await choose(`api/sheets?name=${name}`, call);
    // It is kept after a refusal only where another passphrase may help.
    if (file.value === body && (previewing.value || !guarded)) file.value = null;
  }

  useEffect(() => {
    const table = new URLSearchParams(location.search).get("deck");
    const token = table && heldSeats(table)[0]?.token;
    if (!chosen.value && !file.value) void choose(token ? `api/tables/${table}/sheet` : bundled, { token });
    request<SheetList>("api/sheets", { headers: hostHeader() }).then(
      ({ sheets }) => (offered.value = sheets),
      () => {},
    );
  }, []);

  useEffect(() => {
    if (source.value === bundled) void choose(bundled);
  }, [language]);

  const tried = useRef<File | null>(null);
  useEffect(() => {
    if (busy.value || file.value === tried.current || (guarded && !passphrase.value)) return;
    tried.current = file.value;
    void upload();
  }, [file.value, busy.value]);

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    file.value = input.files?.[0] ?? null;
    input.value = "";
  }

  const decks = [
    { path: bundled, title: game.sheet_title },
    ...offered.value.map(({ id, title }) => ({ path: `api/sheets/${encodeURIComponent(id)}`, title })),
  ];
  const sheet = shown.value?.sheet;
  const own = sheet && !decks.some(({ path }) => path === source.value);
  return (
    <section class="card deck-choice" aria-label={t("The deck")} aria-busy={busy.value}>
      <div class="deck-chosen">
        <label>
          <span class="caption">{t("The deck")}</span>
          <select
            class="input"
            value={own ? "" : source.value}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {own && <option value="">{sheet.title}</option>}
            {decks.map(({ path, title }) => (
              <option key={path} value={path}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <Button disabled={!sheet} onClick={() => (previewing.value = true)}>
          {t("See the cards")}
        </Button>
        <p dir="auto">{sheet?.blurb}</p>
      </div>
      <div class="deck-drop">
        <input ref={chooser} type="file" accept=".csv,.tsv,.txt,.xlsx,.ods" hidden onChange={picked} />
        <Button icon={FileSpreadsheet} onClick={() => chooser.current?.click()}>
          {busy.value && file.value ? t("Reading the cards…") : t("Open a spreadsheet")}
        </Button>
        <p class="caption">
          {t("Or drop one here: XLSX, ODS, CSV or TSV. Story Synth’s Shuffled sheets open too.")}
        </p>
        <a class="button quiet" href={url(`${bundled}?format=xlsx&language=${language}`)} download>
          <Download size={18} /> {t("Get the template")}
        </a>
      </div>
      {guarded && file.value && !busy.value && (
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            void upload();
          }}
        >
          <PassphraseField label={t("The passphrase, to open a spreadsheet")} />
          <Button type="submit">{t("Open it")}</Button>
        </form>
      )}
      <Problem text={problem.value} />
      {previewing.value && shown.value && (
        <Preview read={shown.value} onClose={() => (previewing.value = false)} />
      )}
    </section>
  );
}
