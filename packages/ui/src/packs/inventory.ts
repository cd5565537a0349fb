import { hashPack, InputError, loadGame, type GameEntry, type Problem } from '@game/kernel';
import { installedPacks, type InstalledPack } from '../storage/installed-packs.ts';
import type { HostedGame } from '../host/host.ts';
import { hashesInUse } from './recorded.ts';
import { loadWithPacks, servedFor } from './load.ts';

/** A pack as the manager lists it. */
export interface ListedPack extends Pick<InstalledPack, 'id' | 'name' | 'version' | 'counts'> {
  /** None for one that the site serves. */
  readonly installed?: InstalledPack;
  readonly problems: readonly Problem[];
}

export interface EarlierVersion {
  readonly pack: InstalledPack;
  /** Whether the game's save, or a replay in its history, was made with it. */
  readonly needed: boolean;
}

export interface Listing {
  readonly entry: HostedGame;
  readonly listed: readonly ListedPack[];
  readonly earlier: readonly EarlierVersion[];
  /** What is wrong with the site's own packs. */
  readonly problems: readonly Problem[];
}

export interface Inventory {
  readonly listings: readonly Listing[];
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

async function listingOf(
  entry: GameEntry,
  games: readonly GameEntry[],
  all: readonly InstalledPack[],
): Promise<Omit<Listing, 'entry' | 'earlier'>> {
  const own = all.filter((pack) => pack.game === entry.id);
  const asStored = own.map((pack): ListedPack => ({ ...pack, installed: pack, problems: [] }));
  try {
    const served = await servedFor(entry, games);
    // A game's code is fetched only if it has packs to check.
    if (served.length === 0 && !own.some(({ on }) => on)) return { listed: asStored, problems: [] };
    const { game, failed } = await loadWithPacks(entry, games, own);
    const loaded = own.filter((pack) => pack.on && !failed.has(pack));
    const listed = [
      ...game.packs
        .filter((pack) => !pack.stock && !loaded.some((each) => each.id === pack.id))
        .map((pack): ListedPack => ({
          ...pack,
          counts: game.content.counts(pack.id),
          problems: [],
        })),
      ...own.map((pack): ListedPack => ({
        ...pack,
        installed: pack,
        problems: failed.has(pack) ? problemsOf(failed.get(pack)) : [],
      })),
    ];
    return { listed, problems: [] };
  } catch (error) {
    return { listed: asStored, problems: problemsOf(error) };
  }
}

async function earlierOf(
  entry: GameEntry,
  all: readonly InstalledPack[],
): Promise<EarlierVersion[]> {
  const own = all.filter((pack) => pack.game === entry.id);
  if (own.length === 0) return [];
  const [inUse, game] = await Promise.all([
    hashesInUse(entry.id),
    loadGame(entry).catch(() => undefined),
  ]);
  // Without its game a pack's hash is unknown, so it is kept.
  return own.map((pack) => ({
    pack,
    needed: !game || inUse.has(hashPack(pack.data, game.content.format1)),
  }));
}

/** Every added pack, checked as its game would load it now. */
export async function takeInventory(games: readonly HostedGame[]): Promise<Inventory> {
  const { packs, earlier, unreadable } = await installedPacks();
  const listings = games.map(async (entry) => ({
    entry,
    ...(await listingOf(entry, games, packs)),
    earlier: await earlierOf(entry, earlier),
  }));
  return { listings: await Promise.all(listings), unreadable };
}
