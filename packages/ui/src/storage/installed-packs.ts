import { hashData, hashPack, isRecord, StoredFormat, type Text } from '@game/kernel';
import { askToPersist, withDatabase } from './database.ts';

export const STORED_PACK_FORMAT = new StoredFormat('stored pack');

/** A data pack that the player added. Its name and counts are from when it was last checked. */
export interface InstalledPack {
  readonly format: number;
  readonly game: string;
  readonly id: string;
  readonly version: string;
  readonly name: Text;
  readonly counts: Readonly<Record<string, number>>;
  readonly file: string;
  readonly data: object;
  /** Its pictures, sounds and drawings, as `data:` addresses. */
  readonly media?: Readonly<Record<string, string>>;
  readonly on: boolean;
}

export interface StoredPacks {
  readonly packs: InstalledPack[];
  /** Versions that were replaced or removed. A save, a replay or another tab may still need one. */
  readonly earlier: InstalledPack[];
  /** The keys of those that are damaged or from a later release. */
  readonly unreadable: string[];
}

const EARLIER = 'earlier/';

export function keyOf({ game, id }: { game: string; id: string }): string {
  return `${game}/${id}`;
}

export function earlierKeyOf(pack: InstalledPack): string {
  return `${EARLIER}${keyOf(pack)}/${hashPack(pack.data)}`;
}

function isInstalledPack(stored: unknown): stored is InstalledPack {
  return (
    isRecord(stored) &&
    stored.format === STORED_PACK_FORMAT.version &&
    [stored.game, stored.id, stored.version, stored.file].every(
      (each) => typeof each === 'string',
    ) &&
    (typeof stored.name === 'string' || isRecord(stored.name)) &&
    isRecord(stored.counts) &&
    isRecord(stored.data)
  );
}

function readStored(stored: unknown): InstalledPack | undefined {
  try {
    const { data } = STORED_PACK_FORMAT.upgrade(stored);
    return isInstalledPack(data) ? data : undefined;
  } catch {
    return undefined;
  }
}

function sorted(keys: readonly string[], stored: readonly unknown[]): StoredPacks {
  const found: StoredPacks = { packs: [], earlier: [], unreadable: [] };
  keys.forEach((key, index) => {
    const pack = readStored(stored[index]);
    if (pack) found[key.startsWith(EARLIER) ? 'earlier' : 'packs'].push(pack);
    else found.unreadable.push(key);
  });
  return found;
}

/** With storage blocked there are none. */
export function installedPacks(): Promise<StoredPacks> {
  return withDatabase(async (db) => {
    const { store } = db.transaction('packs');
    return sorted(...(await Promise.all([store.getAllKeys(), store.getAll()])));
  }).catch(() => sorted([], []));
}

export interface PackChange {
  /** The installed packs that it was checked against. */
  readonly basis: readonly InstalledPack[];
  readonly put: readonly InstalledPack[];
  readonly remove: readonly InstalledPack[];
}

/**
 * All of it happens, or none if another tab has changed the packs since. A version that it replaces
 * or removes is kept among the earlier ones. Throws if storage is full or blocked.
 */
export function changePacks({ basis, put, remove }: PackChange): Promise<'changed' | 'stale'> {
  askToPersist();
  return withDatabase(async (db) => {
    const { store, done } = db.transaction('packs', 'readwrite');
    const change = async (): Promise<'changed' | 'stale'> => {
      const { packs } = sorted(...(await Promise.all([store.getAllKeys(), store.getAll()])));
      if (hashData(packs) !== hashData(basis)) return 'stale';
      const touched = [...put, ...remove].map(keyOf);
      for (const pack of packs.filter((each) => touched.includes(keyOf(each)))) {
        await store.put({ ...pack, on: false }, earlierKeyOf(pack));
        await store.delete(keyOf(pack));
      }
      for (const pack of put) {
        await store.delete(earlierKeyOf(pack));
        await store.put(pack, keyOf(pack));
      }
      return 'changed';
    };
    const changing = change().catch((error: unknown) => {
      // A request that failed has aborted it already.
      if (!store.transaction.error) store.transaction.abort();
      throw error;
    });
    return (await Promise.all([changing, done]))[0];
  });
}

/** For good. Throws if storage is blocked. */
export function deleteStoredPack(key: string): Promise<void> {
  return withDatabase((db) => db.delete('packs', key));
}
