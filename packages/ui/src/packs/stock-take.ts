import { GAMES, type GameId } from '@game/catalog';
import { packsFor, hashPack, InputError, type LoadedGame, type Problem } from '@game/kernel';
import { installedPacks, type InstalledPack } from '../storage/installed-packs.ts';
import { servedPacks } from '../storage/served-packs.ts';
import { hashesInUse } from './recorded.ts';
import { sift } from './sift.ts';

export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** A pack as the manager lists it. */
export interface Listed extends Pick<InstalledPack, 'id' | 'name' | 'version' | 'counts'> {
  /** None for one that the site serves. */
  readonly installed?: InstalledPack;
  readonly problems: readonly Problem[];
}

export interface EarlierVersion {
  readonly pack: InstalledPack;
  /** Whether the game's save, or a replay in its history, was made with it. */
  readonly needed: boolean;
}

export interface Holding {
  readonly game: GameId;
  readonly listed: readonly Listed[];
  readonly earlier: readonly EarlierVersion[];
  /** What is wrong with the site's own packs. */
  readonly problems: readonly Problem[];
}

export interface Stock {
  readonly holdings: readonly Holding[];
  /** The keys of stored packs that this version cannot read. */
  readonly unreadable: readonly string[];
}

export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError)
    return error.problems.toSorted(
      (a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0),
    );
  return [{ message: error instanceof Error ? error.message : String(error) }];
}

async function holdingOf(
  id: GameId,
  all: readonly InstalledPack[],
): Promise<Omit<Holding, 'earlier'>> {
  const own = all.filter((pack) => pack.game === id);
  const asStored = own.map((pack): Listed => ({ ...pack, installed: pack, problems: [] }));
  try {
    const served = packsFor(id, await servedPacks(), Object.keys(GAMES));
    // A game's code is fetched only if it has packs to check.
    if (served.length === 0 && !own.some(({ on }) => on))
      return { game: id, listed: asStored, problems: [] };
    const { game, failed } = await sift<LoadedGame>(id, GAMES[id].load, served, own);
    const loaded = own.filter((pack) => pack.on && !failed.has(pack));
    const listed = [
      ...game.packs
        .filter((pack) => !pack.stock && !loaded.some((each) => each.id === pack.id))
        .map((pack): Listed => ({ ...pack, counts: game.content.counts(pack.id), problems: [] })),
      ...own.map((pack): Listed => ({
        ...pack,
        installed: pack,
        problems: failed.has(pack) ? problemsOf(failed.get(pack)) : [],
      })),
    ];
    return { game: id, listed, problems: [] };
  } catch (error) {
    return { game: id, listed: asStored, problems: problemsOf(error) };
  }
}

async function earlierOf(id: GameId, all: readonly InstalledPack[]): Promise<EarlierVersion[]> {
  const own = all.filter((pack) => pack.game === id);
  const inUse = own.length > 0 ? await hashesInUse(id) : new Set();
  return own.map((pack) => ({ pack, needed: inUse.has(hashPack(pack.data)) }));
}

/** Every added pack, checked as its game would load it now. */
export async function takeStock(): Promise<Stock> {
  const { packs, earlier, unreadable } = await installedPacks();
  const holdings = GAME_IDS.map(async (id) => ({
    ...(await holdingOf(id, packs)),
    earlier: await earlierOf(id, earlier),
  }));
  return { holdings: await Promise.all(holdings), unreadable };
}
