// Keeps turn notices coming when the browser replaces its push subscription.

// For each table, under the address that renews it: the subscription as that table knows it.
const KNOWN = "push-subscriptions";

const recordOf = ({ endpoint, options }) =>
  new Response(JSON.stringify({ endpoint, key: [...new Uint8Array(options.applicationServerKey)] }));

async function renewAt(known, address) {
  const { pushManager } = self.registration;
  const { endpoint: old, key } = await (await known.match(address)).json();
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: new Uint8Array(key) }));
  const { endpoint: url, keys } = subscription.toJSON();
  if (url === old) return;
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(address.url, {
    method: "POST",
    headers,
    body: JSON.stringify({ old, url, keys }),
  });
  if (reply.ok) await known.put(address, recordOf(subscription));
  else if (reply.status === 404) await known.delete(address);
}

// What fails here is tried again when a table is next opened.
async function renew() {
  const known = await caches.open(KNOWN);
  for (const address of await known.keys()) await renewAt(known, address).catch(() => {});
}

async function follow(table) {
  const known = await caches.open(KNOWN);
  const address = new URL(`api/tables/${table}/notices/renewal`, self.registration.scope).href;
  const subscription = await self.registration.pushManager.getSubscription();
  if (subscription && !(await known.match(address))) await known.put(address, recordOf(subscription));
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));

// Not every browser sends that event, so the page asks too (src/table/notices/push.ts).
self.addEventListener("message", (event) => {
  if (!event.data?.follow) return;
  const work = renew().then(() => follow(event.data.follow));
  event.waitUntil(work.finally(() => event.ports[0].postMessage("done")));
});
