/** Keeps the page on the server's version, and able to open without the server. */

import { dropOtherBuilds, inOfflineCache, nameOfflineCache } from "../storage/offlineCache";
import { server, url } from "../sync/http";
import { checkVersion, page } from "../sync/version";

const LASTING = /^(assets\/|api\/(games|languages))/;

/** Only what this page has fetched anyway: an asset is then copied from the browser's own cache. */
function keepWhatLoads(): void {
  const seen = new Set<string>();
  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) {
      const path = name.startsWith(server.base) ? name.slice(server.base.length) : "";
      if (!LASTING.test(path) || seen.has(name)) continue;
      seen.add(name);
      inOfflineCache(
        async (cache) => (path.startsWith("assets/") && (await cache.match(name))) || cache.add(name),
      );
    }
  }).observe({ type: "resource", buffered: true });
}

async function prepareForOffline(): Promise<void> {
  // Where a browser refuses the worker, the page works as it does on plain HTTP.
  const worker = await navigator.serviceWorker.register(url("notices-worker.js")).catch(() => null);
  if (!worker || !(await checkVersion())) return;
  await dropOtherBuilds(server.base);
  await inOfflineCache((cache) => cache.add(url("./")));
  keepWhatLoads();
}

export function keepCurrentAndOffline(): void {
  page.build = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  page.reload = () => location.reload();
  document.addEventListener("visibilitychange", () => document.hidden || checkVersion());
  if (!("serviceWorker" in navigator)) return;
  nameOfflineCache(server.base, page.build);
  addEventListener("load", prepareForOffline);
}
