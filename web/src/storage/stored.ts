/** What this browser remembers. Where storage is full or forbidden, values last until the page closes. */

const PREFIX = "hearthside:";
const unsaved = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns false if the value will not outlast the page. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Forbidden storage holds nothing to remove.
  }
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** Hears of each key under `start` that another tab writes or removes. */
export function onChangeElsewhere(start: string, listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX + start)) listener(key.slice(PREFIX.length));
  });
}

/** What only this tab remembers. Where storage is forbidden it remembers nothing. */
export const thisTab = {
  recall(key: string): string | null {
    try {
      return sessionStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },
  remember(key: string, value: string): void {
    try {
      sessionStorage.setItem(PREFIX + key, value);
    } catch {
      // The tab then follows the rest of the browser.
    }
  },
};

export function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Forbidden storage holds no keys.
  }
  return [...keys].filter((key) => key.startsWith(start));
}
