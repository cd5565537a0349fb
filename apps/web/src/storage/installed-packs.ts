import { isRecord, StoredFormat, type Text } from '@game/kernel';
import { openDatabase } from './database.ts';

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
  readonly data: unknown;
  readonly on: boolean;
}

export function keyOf({ game, id }: { game: string; id: string }): string {
  return `${game}/${id}`;
}

function isInstalledPack(stored: unknown): stored is InstalledPack {
  return (
    isRecord(stored) &&
    stored.format === STORED_PACK_FORMAT.version &&
    [stored.game, stored.id, stored.version, stored.file].every(
      (each) => typeof each === 'string',
    ) &&
    (typeof stored.name === 'string' || isRecord(stored.name)) &&
    isRecord(stored.counts)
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

/** `unreadable` has the keys of those that are damaged or from a later release. With storage blocked there are none. */
export async function installedPacks(): Promise<{ packs: InstalledPack[]; unreadable: string[] }> {
  try {
    const { store } = (await openDatabase()).transaction('packs');
    const [keys, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const packs = stored.map(readStored);
    return {
      packs: packs.filter((pack) => pack !== undefined),
      unreadable: keys.filter((_, index) => !packs[index]),
    };
  } catch {
    return { packs: [], unreadable: [] };
  }
}

/** All of it happens, or none. It throws if storage is full or blocked. */
export async function changePacks(
  put: readonly InstalledPack[],
  remove: readonly string[],
): Promise<void> {
  const { store, done } = (await openDatabase()).transaction('packs', 'readwrite');
  await Promise.all([
    done,
    ...put.map(async (pack) => store.put(pack, keyOf(pack))),
    ...remove.map(async (key) => store.delete(key)),
  ]);
}
