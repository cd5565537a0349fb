import type { Document } from '@game/kernel';
import { installedPacks } from './installed-packs.ts';
import { openPack, type PackSource } from './pack-source.ts';

/** The packs that the site's `packs.json` lists. `game web --pack` serves its own. */
async function servedSources(): Promise<PackSource[]> {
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
  return Promise.all((await servedSources()).map(openPack));
}

/** The site's packs, and those that the player has added and switched on. */
export async function packSources(): Promise<PackSource[]> {
  const [served, { packs }] = await Promise.all([servedSources(), installedPacks()]);
  return [...served, ...packs.filter(({ on }) => on).map(({ file, data }) => ({ file, data }))];
}
