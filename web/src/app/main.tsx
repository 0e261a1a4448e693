import { t } from "../language/translate";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import "../ui/styles/overlays.css";
import "../ui/styles/print.css";
import { render } from "preact";
import { server } from "../sync/http";
import { TopmostMessages } from "../ui/Dialog";
import { lazy } from "../ui/lazy";
import { dark } from "../ui/media";
import { Sorry } from "../ui/site/Sorry";
import { loadScreens } from "./gameScreens";
import { keepClearOfKeyboard } from "./keyboard";
import { keepCurrentAndOffline } from "./offline";
import { keepUpWithTranslation } from "./translation";

const HomePage = lazy(async () => (await import("./HomePage")).HomePage);
const HostPage = lazy(async () => (await import("./HostPage")).HostPage);
const RulesPage = lazy(async () => (await import("../table/rules/RulesPage")).RulesPage);
const TablePage = lazy(async () => (await import("../table/TablePage")).TablePage);

function Page() {
  const problem = document.querySelector<HTMLMetaElement>("meta[name=problem]")?.content;
  if (problem) return <Sorry title={t("That link did not open")}>{problem}</Sorry>;
  const [place, id] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
  if (!place) return <HomePage />;
  if (place === "t" && id) return <TablePage table={id} loadScreens={loadScreens} />;
  if (place === "host") return <HostPage />;
  if (place === "rules" && id) return <RulesPage game={id} />;
  return <Sorry title={t("Nothing is here")}>{t("Check that the link is whole.")}</Sorry>;
}

server.base = document.baseURI;
keepCurrentAndOffline();
// Safari must not settle on the plain manifest before `table/installing.ts` gives it the seat's.
if ("standalone" in navigator && location.href.startsWith(`${server.base}t/`))
  document.querySelector("link[rel=manifest]")?.remove();
dark.subscribe((on) => {
  document.documentElement.dataset.theme = on ? "dark" : "light";
});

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
