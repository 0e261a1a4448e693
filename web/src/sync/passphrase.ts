import { signal } from "@preact/signals";
import { recall, remember } from "../storage/stored";

/** What the host asks of those who make or import a table. */
export const passphrase = signal(recall<string>("passphrase") ?? "");
passphrase.subscribe((text) => remember("passphrase", text));

export function passphraseHeader(): Record<string, string> {
  return passphrase.value ? { "X-Hearthside-Passphrase": encodeURIComponent(passphrase.value) } : {};
}
