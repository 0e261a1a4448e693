import { effect } from "@preact/signals";
import { request, url } from "../sync/http";
import type { Session } from "../sync/session";

interface Manifest {
  icons: { src: string }[];
}

/**
 * An app on Apple's Home Screen gets storage of its own, so it has to start from the seat's link. That manifest is
 * made here, so that no request carries the token. Elsewhere an app shares the browser's storage, and needs none.
 */
export async function installWithSeat(session: Session): Promise<void> {
  if (!("standalone" in navigator)) return;
  const plain = await request<Manifest>("manifest.webmanifest").catch(() => null);
  if (!plain) return;
  const table = url(`t/${session.table}`);
  const link = Object.assign(document.createElement("link"), { rel: "manifest" });
  effect(() => {
    const token = session.token.value;
    const manifest = {
      ...plain,
      id: table,
      name: session.title.value || "Hearthside",
      scope: url("./"),
      start_url: token ? `${table}#installed=${encodeURIComponent(token)}` : table,
      icons: plain.icons.map((icon) => ({ ...icon, src: url(icon.src) })),
    };
    link.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  });
  document.head.append(link);
}
