import { database } from './database.ts';

export const GLOTTOLOG_KEY = 'glottolog';

const inMemory = new Map<string, unknown>();

/** A catalogue that was kept by `keepCached`, in this visit or an earlier one. */
export async function cached<Value>(key: string): Promise<Value | undefined> {
  if (!inMemory.has(key)) {
    const stored = await database()
      .then((opened) => opened.get('cache', key))
      .catch(() => undefined);
    if (stored !== undefined) inMemory.set(key, stored);
  }
  return inMemory.get(key) as Value | undefined;
}

/** False if the browser would not store it, so that it lasts for this visit only. */
export async function keepCached(key: string, value: unknown): Promise<boolean> {
  inMemory.set(key, value);
  return database()
    .then((opened) => opened.put('cache', value, key))
    .then(
      () => true,
      () => false,
    );
}
