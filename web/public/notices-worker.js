// Shows turn notices, and opens the page when the server is out of reach.
// Push subscriptions belong to the worker at this address, so the file keeps its name.

importScripts("notices-renewal.js");

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The page fills the cache (src/app/offline.ts). Here it is read only once the server has failed to answer,
// so a server that is up always gives its own version.
async function kept(request) {
  const { scope } = self.registration;
  if (request.mode !== "navigate") return caches.match(request, { ignoreVary: true });
  const page = await caches.match(scope, { ignoreVary: true });
  if (!page) return undefined;
  const html = (await page.text()).replace('<base href="./"', `<base href="${scope}"`);
  const headers = new Headers(page.headers);
  headers.delete("content-length");
  return new Response(html, { headers });
}

async function freshOrKept(request) {
  const fresh = await fetch(request).catch(() => Response.error());
  // A tunnel or a proxy answers with 5xx for a server that is gone.
  const gone = fresh.type === "error" || fresh.status >= 500;
  return (gone && (await kept(request))) || fresh;
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(self.registration.scope.length);
  const ours =
    request.mode === "navigate" ? !path.startsWith("api/") : /^(assets\/|api\/(games|languages))/.test(path);
  if (ours && request.method === "GET") event.respondWith(freshOrKept(request));
});

self.addEventListener("push", (event) => {
  const { title, text, path } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body: text,
      tag: path,
      renotify: true,
      data: new URL(path, self.registration.scope).href,
    }),
  );
});

async function openTable(link) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => tab.url.startsWith(link));
  await (open ? open.focus() : self.clients.openWindow(link));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
