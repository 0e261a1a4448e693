/** What this browser remembers. Where storage is full or forbidden, values last until the page closes. */

import { type Key, type TabKey, tableOf } from "./keys";
import { forgetLastSeen } from "./offlineCache";

// Declared here so that `sync/` can be compiled without the DOM's types.
declare const localStorage: WebStorage, sessionStorage: WebStorage;
interface WebStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

const PREFIX = "hearthside:";
const unsaved = new Map<Key, unknown>();

/** Storage throws when it is forbidden or full. */
function guarded<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export function recall<T>(key: Key): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  return guarded(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null")) ?? undefined;
}

/** Returns false if the value will not outlast the page. */
export function remember(key: Key, value: unknown): boolean {
  unsaved.set(key, value);
  guarded(() => {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

export function forget(key: Key): void {
  unsaved.delete(key);
  guarded(() => localStorage.removeItem(PREFIX + key));
}

export const isUnsaved = (key: Key): boolean => unsaved.has(key);

/** Hears of each key under `start` that another tab writes or removes. */
export function onChangeElsewhere(start: string, listener: (key: Key) => void): void {
  addEventListener("storage", (event) => {
    const { key } = event as { key?: string | null };
    if (key?.startsWith(PREFIX + start)) listener(key.slice(PREFIX.length) as Key);
  });
}

/** What only this tab remembers. Where storage is forbidden it remembers nothing. */
export const thisTab = {
  recall: (key: TabKey) => guarded(() => sessionStorage.getItem(PREFIX + key)) ?? null,
  remember: (key: TabKey, value: string) => guarded(() => sessionStorage.setItem(PREFIX + key, value)),
};

function keysIn(storage: () => object): string[] {
  const ours = guarded(() => Object.keys(storage()))?.filter((key) => key.startsWith(PREFIX));
  return ours?.map((key) => key.slice(PREFIX.length)) ?? [];
}

export function keysUnder(start: string): Key[] {
  const keys = new Set([...unsaved.keys(), ...(keysIn(() => localStorage) as Key[])]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** Removes all that is kept of a table: tokens, texts and unsent moves. */
export function forgetTable(table: string): void {
  forgetLastSeen(table);
  for (const key of keysUnder("")) if (tableOf(key) === table) forget(key);
  for (const key of keysIn(() => sessionStorage))
    if (tableOf(key) === table) sessionStorage.removeItem(PREFIX + key);
  if (recall<{ table: string }>("imported")?.table === table) forget("imported");
  if (recall<{ id: string }>("attempt")?.id === table) forget("attempt");
}
