import { signal } from "@preact/signals";
import type { HostOverview } from "../protocol/types.gen";
import { recall, remember } from "../storage/stored";
import { hostHeader } from "../sync/hostKey";
import { type Call, Refused, request } from "../sync/http";
import { checkVersion } from "../sync/version";
import { refreshServer } from "../ui/serverInfo";

const REFRESH = 2000;
const PAGE = 20;

export const overview = signal<HostOverview | null>(null);
/** Why the last look failed. */
export const trouble = signal<Refused | null>(null);
let most = PAGE;
let looks = 0;

export async function refresh(): Promise<void> {
  const look = ++looks;
  const reply = await request<HostOverview>(`api/host?most=${most}`, { headers: hostHeader() }).catch(
    (refusal: Refused) => refusal,
  );
  if (look !== looks) return;
  if (reply instanceof Refused) {
    trouble.value = reply;
    return;
  }
  if (trouble.value) checkVersion();
  if (trouble.value || reply.tunnel?.state !== overview.value?.tunnel?.state) await refreshServer();
  trouble.value = null;
  overview.value = reply;
}

export function showMore(): Promise<void> {
  most += PAGE;
  return refresh();
}

export async function act<Reply>(path: string): Promise<Reply> {
  const call: Call = { method: "POST", headers: hostHeader() };
  const reply = await request<Reply>(`api/host/${path}`, call);
  await refresh();
  return reply;
}

/** Takes the key out of the address bar. One from an earlier run must not replace one that works. */
async function takeKey(): Promise<void> {
  const key = /key=([\w-]+)/.exec(location.hash)?.[1];
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  const stale = (refusal: Refused) => refusal.status === 401;
  if (!recall("hostKey") || !(await request("api/host?most=1", { token: key }).then(() => false, stale)))
    remember("hostKey", key);
}

export async function follow(): Promise<void> {
  addEventListener("hashchange", () => takeKey().then(refresh));
  await takeKey();
  for (;;) {
    if (!document.hidden || !overview.value) await refresh();
    await new Promise((later) => setTimeout(later, REFRESH));
  }
}
