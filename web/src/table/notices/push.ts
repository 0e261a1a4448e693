import { phrase, t } from "../../language/translate";
import { Refused, url } from "../../sync/http";

const BLOCKED = phrase(
  "Notifications are blocked for this site. Allow them in the browser’s site settings first.",
);

/** Why this browser cannot get notices, if it cannot. */
export function obstacle(): string | null {
  if (!isSecureContext) {
    return t("Browsers take notices only from sites on HTTPS, and this one is on plain HTTP.");
  }
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return t(
      "This browser cannot take notices. On an iPhone or iPad, add this page to the Home Screen and open it from there, or use ntfy.",
    );
  }
  return Notification.permission === "denied" ? t(BLOCKED) : null;
}

/** How the id of this browser's address ends, if it has a subscription. */
export async function ownDigest(): Promise<string | null> {
  if (obstacle()) return null;
  const registration = await navigator.serviceWorker.getRegistration(url("./"));
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return null;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(subscription.endpoint));
  return Array.from(new Uint8Array(digest, 0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Has the service worker tell this table, and the others that it knows, of any renewed subscription. */
export async function keepRenewed(table: string): Promise<void> {
  if (obstacle() || Notification.permission !== "granted") return;
  const worker = (await navigator.serviceWorker.getRegistration(url("./")))?.active;
  if (!worker) return;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ follow: table }, [port2]);
  await new Promise((done) => {
    port1.onmessage = done;
    // The worker of release 1.0.0 does not answer.
    setTimeout(done, 5000);
  });
}

/** One subscription serves every table at this server, so it is replaced only if it has stopped working. */
export async function subscribe(key: string, afresh: boolean): Promise<object> {
  if ((await Notification.requestPermission()) !== "granted") throw new Refused(0, "blocked", t(BLOCKED));
  try {
    await navigator.serviceWorker.register(url("notices-worker.js"));
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    const oldKey = String.fromCharCode(...new Uint8Array(old?.options.applicationServerKey ?? []));
    if (afresh || oldKey !== atob(key.replaceAll("-", "+").replaceAll("_", "/"))) await old?.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    const { endpoint, keys } = subscription.toJSON();
    return { url: endpoint, keys };
  } catch {
    throw new Refused(
      0,
      "no_push",
      t("This browser could not reach its push service. Private windows have none."),
    );
  }
}
