// The versions of the player's packs that saves and replays were made with.
import { hashPack, InputError, isRecord, loadGame } from '@game/kernel';
import type { GameEntry, LoadedGame, PackStamp } from '@game/kernel';
import { latestSave } from '../storage/autosave.ts';
import { pastRuns } from '../storage/history.ts';
import { installedPacks } from '../storage/installed-packs.ts';
import { adopt } from './adopt.ts';
import { documentOf, servedFor } from './load.ts';

/** The hashes of the packs that a stored save or replay names. It may be damaged. */
export function hashesIn(record: unknown): unknown[] {
  if (!isRecord(record)) return [];
  const stamps: unknown[] = Array.isArray(record.packs) ? record.packs : [];
  return [...stamps.filter(isRecord).map(({ hash }) => hash), ...hashesIn(record.replay)];
}

/** The hashes that a game's save and history name. */
export async function hashesInUse(game: string): Promise<Set<unknown>> {
  const [save, runs] = await Promise.all([latestSave(game), pastRuns(game)]);
  return new Set([save, ...runs].flatMap(hashesIn));
}

/** The game with the stored versions that a replay names and no others, if it differs and they load. */
export async function withRecordedPacks(
  entry: GameEntry,
  games: readonly GameEntry[],
  game: LoadedGame,
  stamps: readonly PackStamp[],
): Promise<LoadedGame | undefined> {
  const added = game.packs.filter(({ stock }) => !stock);
  const isNamed = (hash: string): boolean => stamps.some((stamp) => stamp.hash === hash);
  const isLoaded = ({ hash }: PackStamp): boolean => game.packs.some((pack) => pack.hash === hash);
  if (added.every(({ hash }) => isNamed(hash)) && stamps.every(isLoaded)) return undefined;
  const [served, { packs, earlier }] = await Promise.all([
    servedFor(entry, games),
    installedPacks(),
  ]);
  const stored = [...packs, ...earlier].filter((pack) => pack.game === entry.id);
  const recorded = stored
    .filter(({ data }) => isNamed(hashPack(data, game.content.format1)))
    .map((pack) => (adopt(pack), documentOf(pack)));
  try {
    return await loadGame(entry, [...served, ...recorded]);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
