import type { Document } from '@game/kernel';
import { openPack, type PackSource } from './pack-source.ts';

/** The packs that the site's `packs.json` lists. `game web --pack` serves its own. */
export async function packSources(): Promise<PackSource[]> {
  try {
    const response = await fetch('./packs.json');
    const listed = response.ok ? ((await response.json()) as PackSource[]) : [];
    return listed.map((pack) =>
      pack.module === undefined
        ? pack
        : { ...pack, module: new URL(pack.module, document.baseURI).href },
    );
  } catch {
    // Offline before the list was ever cached. A save that needs a pack will name it.
    return [];
  }
}

export async function servedPacks(): Promise<Document[]> {
  return Promise.all((await packSources()).map(openPack));
}
