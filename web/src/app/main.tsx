import { catalogue, t } from "../language/translate";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "../ui/styles/overlays.css";
import "../ui/styles/print.css";
import { type ComponentType, render } from "preact";
import { server } from "../sync/http";
import { TopmostMessages } from "../ui/Dialog";
import { ownLanguage, speak } from "../ui/languages";
import { lazy } from "../ui/lazy";
import { dark } from "../ui/media";
import { Sorry } from "../ui/site/Sorry";
import { loadScreens } from "./gameScreens";
import { keepClearOfKeyboard } from "./keyboard";
import { keepCurrentAndOffline } from "./offline";
import { keepUpWithTranslation } from "./translation";

server.base = document.baseURI;
const problem = document.querySelector<HTMLMetaElement>("meta[name=problem]")?.content;
const [place, id] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
// The server marks a table's page with the table's language, so its catalogue need not wait for the snapshot.
const translated = speak(problem || place === "t" ? document.documentElement.lang : ownLanguage());

/** Its code and the catalogue are fetched side by side, and nothing is shown in English first. */
function page<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => (await Promise.all([load(), translated]))[0]);
}

const HomePage = page(async () => (await import("./HomePage")).HomePage);
const HostPage = page(async () => (await import("./HostPage")).HostPage);
const RulesPage = page(async () => (await import("../table/rules/RulesPage")).RulesPage);
const TablePage = page(async () => (await import("../table/TablePage")).TablePage);
const Lost = page(
  async () => () =>
    problem ? (
      <Sorry title={t("That link did not open")}>{problem}</Sorry>
    ) : (
      <Sorry title={t("Nothing is here")}>{t("Check that the link is whole.")}</Sorry>
    ),
);

function Page() {
  if (problem) return <Lost />;
  if (!place) return <HomePage />;
  if (place === "t" && id) return <TablePage table={id} loadScreens={loadScreens} />;
  if (place === "host") return <HostPage />;
  if (place === "rules" && id) return <RulesPage game={id} />;
  return <Lost />;
}

keepCurrentAndOffline();
// Safari must not settle on the plain manifest before `table/installing.ts` gives it the seat's.
if ("standalone" in navigator && location.href.startsWith(`${server.base}t/`))
  document.querySelector("link[rel=manifest]")?.remove();
dark.subscribe((on) => {
  document.documentElement.dataset.theme = on ? "dark" : "light";
});
translated.then(() =>
  catalogue.subscribe(({ code }) => {
    document.documentElement.lang = code;
  }),
);

keepClearOfKeyboard();
keepUpWithTranslation();

const root = document.getElementById("page");
if (root) {
  render(
    <>
      <Page />
      <TopmostMessages />
    </>,
    root,
  );
}
