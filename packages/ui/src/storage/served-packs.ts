import type { Document } from '@game/kernel';
import { adopt } from '../packs/adopt.ts';
import { installedPacks } from './installed-packs.ts';
import { openPack, type PackSource } from './pack-source.ts';
import { site } from './site.ts';

/** The packs that the site lists. `game web --pack` serves a list of its own. */
async function servedSources(): Promise<PackSource[]> {
  const { packList } = site();
  if (packList === undefined) return [];
  try {
    const response = await fetch(packList);
    const listed = response.ok ? ((await response.json()) as PackSource[]) : [];
    const whole = (address: string): string =>
      new URL(address, new URL(packList, document.baseURI)).href;
    return listed.map(({ module, media = {}, ...pack }) =>
      adopt({
        ...pack,
        ...(module !== undefined && { module: whole(module) }),
        media: Object.fromEntries(
          Object.entries(media).map(([key, address]) => [key, whole(address)]),
        ),
      }),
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
  return [
    ...served,
    ...packs.filter(({ on }) => on).map(({ file, data, media }) => adopt({ file, data, media })),
  ];
}
