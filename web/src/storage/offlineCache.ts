/**
 * What the page needs to open with no server: its own files, and each table as last seen. It is one cache, named for
 * the build, so that no page reads what another version wrote. `public/notices-worker.js` serves the files from it.
 */

const PREFIX = "hearthside:";
let current: string | null = null;

/** Plain HTTP has no `caches`, and a full or private browser refuses them. Then nothing is kept. */
async function guarded<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

/** Until this is called, nothing is kept. */
export function nameOfflineCache(base: string, build: string): void {
  current = `${PREFIX}${base} ${build}`;
}

export async function inOfflineCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  const name = current;
  return name ? guarded(async () => use(await caches.open(name))) : undefined;
}

/** Another server may share this origin under a prefix of its own, and its caches stay. */
export async function dropOtherBuilds(base: string): Promise<void> {
  await guarded(async () => {
    for (const name of await caches.keys())
      if (name.startsWith(`${PREFIX}${base} `) && name !== current) await caches.delete(name);
  });
}

const keyOf = (table: string) => `/last-seen/${table}`;

export function keepLastSeen(table: string, copy: () => unknown): Promise<void> {
  return inOfflineCache((cache) => cache.put(keyOf(table), new Response(JSON.stringify(copy()))));
}

export function recallLastSeen<Copy>(table: string): Promise<Copy | undefined> {
  return inOfflineCache(async (cache) => (await cache.match(keyOf(table)))?.json());
}

export function forgetLastSeen(table: string): Promise<unknown> {
  return inOfflineCache((cache) => cache.delete(keyOf(table)));
}
