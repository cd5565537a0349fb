// A site's game, for the page and for the Lab's workers.
import { loadGame, type GameEntry, type GameModule, type GameParts } from '@game/kernel';
import type { SiteData } from '@game/pack-tools/files';
import { openPack } from '@game/ui/packs';

export interface Engine {
  load(packs: readonly unknown[], own: readonly never[]): object | Promise<object>;
}

/** A site's data, and what makes its addresses whole. */
export interface Site extends SiteData {
  at(address: string): string;
}

export async function fetchSite(root: string): Promise<Site> {
  const at = (address: string): string => new URL(address, root).href;
  // Of all the site's files, only this and the page keep their names from one build to the next.
  const response = await fetch(at('game.json'), { cache: 'no-cache' });
  return { ...((await response.json()) as SiteData), at };
}

export async function importDefault<T>(address: string): Promise<T> {
  return ((await import(/* @vite-ignore */ address)) as { default: T }).default;
}

export async function ownEngine({ module = '', at }: Site): Promise<Engine> {
  const own = await importDefault<GameModule>(at(module));
  return { load: (packs, first) => loadGame(own, [...first, ...packs]) };
}

export function entryOf(site: Site, engine: (site: Site) => Promise<Engine>): GameEntry {
  const { game: id, title, tagline, targets, packs, at } = site;
  const sources = packs.map((pack) => ({ ...pack, module: pack.module && at(pack.module) }));
  return {
    ...{ id, title, tagline },
    async load(added) {
      if (site.module || sources.some(({ module }) => module)) await import('./shared-kernel.ts');
      const [found, own] = await Promise.all([engine(site), Promise.all(sources.map(openPack))]);
      const parts = (await found.load(added, own as never[])) as GameParts;
      return { ...parts, title, ...(targets !== undefined && { targets: () => targets }) };
    },
  };
}
