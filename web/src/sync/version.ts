import { thisTab } from "../storage/stored";
import { respond } from "./http";

const ENTRY = /<script type="module"[^>]* src="([^"]+)"/;

/** The name of the page's entry script, which changes with any of its files. The page sets these on starting. */
export const page = { build: "", reload: () => {} };

/** Whether the server answers with this same build. If it has been upgraded, the page reloads. */
export async function checkVersion(): Promise<boolean> {
  const html = await respond("./")
    .then((response) => response.text())
    .catch(() => "");
  const served = ENTRY.exec(html)?.[1];
  if (!served || !page.build) return false;
  if (served === page.build) return true;
  // Once for each build, as two processes of different versions could otherwise keep it reloading.
  if (thisTab.recall("upgrade") !== served) {
    thisTab.remember("upgrade", served);
    page.reload();
  }
  return false;
}
