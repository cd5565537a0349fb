import { isRecord, type Text } from '@game/kernel';
import { openDatabase } from './database.ts';

export const STORED_PACK_FORMAT = 1;

/** A data pack that the player added. Its name and counts are from when it was last checked. */
export interface InstalledPack {
  readonly format: typeof STORED_PACK_FORMAT;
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
    stored.format === STORED_PACK_FORMAT &&
    [stored.game, stored.id, stored.version, stored.file].every(
      (each) => typeof each === 'string',
    ) &&
    (typeof stored.name === 'string' || isRecord(stored.name)) &&
    isRecord(stored.counts)
  );
}

/** `unreadable` has the keys of those that are damaged or from a later release. With storage blocked there are none. */
export async function installedPacks(): Promise<{ packs: InstalledPack[]; unreadable: string[] }> {
  try {
    const { store } = (await openDatabase()).transaction('packs');
    const [keys, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return {
      packs: stored.filter(isInstalledPack),
      unreadable: keys.filter((_, index) => !isInstalledPack(stored[index])),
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
