import { signal } from "@preact/signals";
import { recall, remember } from "../storage/stored";
import { hostHeader } from "./hostKey";

/** What the host asks of those who make or import a table. */
export const passphrase = signal(recall<string>("passphrase") ?? "");
passphrase.subscribe((text) => remember("passphrase", text));

/** With the host's key, which stands in for the passphrase. */
export function passphraseHeader(): Record<string, string> {
  const given = passphrase.value && { "X-Hearthside-Passphrase": encodeURIComponent(passphrase.value) };
  return { ...given, ...hostHeader() };
}
