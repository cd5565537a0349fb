import { Document, loadGame, packsFor, type GameEntry, type LoadedGame } from '@game/kernel';
import { installedPacks, type InstalledPack } from '../storage/installed-packs.ts';
import { servedPacks } from '../storage/served-packs.ts';
import { adopt } from './adopt.ts';

export interface LoadedWithPacks {
  /** With all that load. */
  readonly game: LoadedGame;
  /** The others, each with what loading it threw. */
  readonly failed: ReadonlyMap<InstalledPack, unknown>;
}

export function documentOf({ data, file }: InstalledPack): Document {
  return new Document(data, file);
}

/** The site's packs, but for those of its other games. */
export async function servedFor(
  { id }: GameEntry,
  games: readonly GameEntry[],
): Promise<Document[]> {
  return packsFor(
    id,
    await servedPacks(),
    games.map((each) => each.id),
  );
}

/** Loads a game with as many of the switched-on packs as it will take. It throws only for the site's own. */
export async function loadWithPacks(
  entry: GameEntry,
  games: readonly GameEntry[],
  installed?: readonly InstalledPack[],
): Promise<LoadedWithPacks> {
  const [served, all] = await Promise.all([
    servedFor(entry, games),
    installed ?? installedPacks().then(({ packs }) => packs),
  ]);
  const loadWith = (packs: readonly InstalledPack[]): Promise<LoadedGame> =>
    loadGame(entry, [...served, ...packs.map(documentOf)]);
  const wanted = all.filter((pack) => pack.game === entry.id && pack.on);
  wanted.forEach(adopt);
  const failed = new Map<InstalledPack, unknown>();
  try {
    return { game: await loadWith(wanted), failed };
  } catch (error) {
    if (wanted.length === 0) throw error;
  }
  let game = await loadWith([]);
  const taken: InstalledPack[] = [];
  // One that requires another may come before it, so this goes round until no more get in.
  for (let before = -1; before < taken.length;) {
    before = taken.length;
    for (const pack of wanted.filter((each) => !taken.includes(each))) {
      try {
        game = await loadWith([...taken, pack]);
        taken.push(pack);
        failed.delete(pack);
      } catch (error) {
        failed.set(pack, error);
      }
    }
  }
  return { game, failed };
}
