import type { Json, Replay } from '@game/kernel';
import { openDatabase, type PastRun } from './database.ts';

/** Adds a run once, however often it is reopened. Tells whether storage holds it now. */
export async function keepRun(record: Json, replay: Replay): Promise<boolean> {
  const key = `${replay.game}/${replay.seed}/${replay.hashes.at(-1)}`;
  try {
    const db = await openDatabase();
    if (!(await db.getKey('history', key)))
      await db.put('history', { game: replay.game, endedAt: Date.now(), record, replay }, key);
    return true;
  } catch {
    return false;
  }
}

/** From the oldest. With storage blocked there are none. */
export async function pastRuns(game: string): Promise<PastRun[]> {
  try {
    const runs = await (
      await openDatabase()
    ).getAll('history', IDBKeyRange.bound(`${game}/`, `${game}0`));
    return runs.sort((a, b) => a.endedAt - b.endedAt);
  } catch {
    return [];
  }
}
