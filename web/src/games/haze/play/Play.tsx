import { useSignal } from "@preact/signals";
import { Search, X } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t, tc, tn } from "../../../language/translate";
import { IconButton } from "../../../ui/Button";
import { phone } from "../../../ui/media";
import { Move } from "../move/Move";
import type { Props } from "../props";
import type { View } from "../view.gen";
import { LiveWeb } from "../web/Web";
import { pick, putDown, searching, stopSearching, type Tab, tab } from "./choosing";
import { Epilogues } from "./Epilogues";
import { useFlights } from "./flights";
import { BondList, FactList } from "./lists/Lists";
import { SearchFields } from "./lists/Search";
import { Notices } from "./Notices";
import { Opening } from "./Opening";
import { Picked } from "./Picked";
import { SheetDialog, SheetList, SheetStrip } from "./Sheets";
import "./notices-and-forms.css";
import "./play.css";
import "./rail/rail.css";
import "./sheets.css";

const OPENING_MS = 6000;

function tabsOf(view: View): [Tab, string][] {
  const lists: [Tab, string][] = [
    ["facts", tn(view.facts.length, "{count} Fact", "{count} Facts")],
    ["bonds", tn(view.bonds.filter((bond) => bond.ends).length, "{count} Bond", "{count} Bonds")],
  ];
  const tabs: [Tab, string][] = phone.value
    ? [...lists, ["web", tc("Haze", "Web")]]
    : [["web", tc("Haze", "Web")], ...lists];
  if (view.phase !== "play") return [["epilogues", t("Epilogues")], ...tabs];
  return phone.value ? [...tabs, ["sheets", tc("Haze", "Sheets")]] : tabs;
}

/** The opening stays until there is a Fact, and long enough to be seen if someone else is quick with one. */
function useOpening({ session }: Props): boolean {
  const { facts, phase } = session.view.value;
  const lingering = useSignal(facts.length === 0);
  useEffect(() => {
    const timer = setTimeout(() => {
      lingering.value = false;
    }, OPENING_MS);
    return () => clearTimeout(timer);
  }, [lingering]);
  const idle = !session.prompt("pass") && facts.length < 2 && facts[0]?.creator !== session.you.value;
  return phase === "play" && (!facts.length || (lingering.value && idle));
}

export function Play({ session }: Props) {
  const view = session.view.value;
  const opening = useOpening({ session });
  const tabs = tabsOf(view);
  const shown = (tabs.find(([name]) => name === tab.value) ?? tabs[0])?.[0] ?? "web";
  const searchable = shown !== "sheets" && shown !== "epilogues";
  const narrowing = searching.value && searchable;
  const [playing, you] = [view.phase === "play", session.you.value];
  useFlights(view);

  useLayoutEffect(() => {
    tab.value = playing ? (phone.peek() ? "facts" : "web") : "epilogues";
  }, [playing]);
  useLayoutEffect(() => {
    pick(null);
    stopSearching();
  }, [you, playing]);

  // A move that has been made leaves nothing picked, and whoever picks out of turn keeps their place.
  const turn = session.prompt("pass")?.id;
  useLayoutEffect(() => () => void (turn && pick(null)), [turn]);

  function show(next: Tab) {
    tab.value = next;
    pick(null);
  }

  function toggleSearch() {
    if (narrowing) return stopSearching();
    searching.value = true;
    if (!searchable) show("facts");
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".haze-search input")?.focus());
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape bubbles up from the controls inside
    <div class="haze-play" onKeyDown={(event) => event.key === "Escape" && putDown()}>
      <div class="haze-stage" data-shown={opening ? "opening" : shown}>
        {!opening && (
          <div class="haze-tabs">
            <fieldset aria-label={t("Show")}>
              {tabs.map(([name, title]) => (
                <button key={name} type="button" aria-pressed={name === shown} onClick={() => show(name)}>
                  {title}
                </button>
              ))}
            </fieldset>
            <IconButton
              icon={narrowing ? X : Search}
              label={narrowing ? t("Stop searching") : t("Search")}
              onClick={toggleSearch}
            />
            {narrowing && <SearchFields session={session} />}
          </div>
        )}
        {opening && <Opening session={session} />}
        {!opening && shown === "web" && <LiveWeb session={session} />}
        {!opening && shown === "facts" && <FactList session={session} />}
        {!opening && shown === "bonds" && <BondList session={session} />}
        {!opening && shown === "sheets" && <SheetList session={session} />}
        {shown === "epilogues" && <Epilogues session={session} />}
        <div class="haze-tray">
          <Notices session={session} />
          {phone.value && <Picked session={session} />}
        </div>
      </div>
      {!phone.value && <Move key={you} session={session} />}
      {!phone.value && <SheetStrip session={session} />}
      <SheetDialog session={session} />
    </div>
  );
}
