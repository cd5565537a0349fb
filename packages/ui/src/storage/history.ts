import { hashData, isRecord, type Json, type Replay } from '@game/kernel';
import { withDatabase, type PastRun } from './database.ts';

/** What was played. State hashes would not do, as they change with the rules and the packs. */
function identityOf(replay: unknown): string {
  const { seed, options, actions } = isRecord(replay) ? replay : ({} as Partial<Replay>);
  return hashData({ seed, options, actions });
}

/** Adds a run once, however often it is reopened. Tells whether storage holds it now. */
export async function keepRun(record: Json, replay: Replay): Promise<boolean> {
  const { game, seed } = replay;
  const identity = identityOf(replay);
  try {
    await withDatabase(async (db) => {
      const sameSeed = IDBKeyRange.bound(`${game}/${seed}/`, `${game}/${seed}0`);
      const listed = await db.getAll('history', sameSeed);
      if (listed.some((past) => identityOf(past.replay) === identity)) return;
      const run = { game, endedAt: Date.now(), record, replay };
      await db.put('history', run, `${game}/${seed}/${identity}`);
    });
    return true;
  } catch {
    return false;
  }
}

/** From the oldest. With storage blocked there are none. */
export async function pastRuns(game: string): Promise<PastRun[]> {
  const ofGame = (): IDBKeyRange => IDBKeyRange.bound(`${game}/`, `${game}0`);
  const runs = await withDatabase((db) => db.getAll('history', ofGame())).catch(() => []);
  return runs.toSorted((a, b) => a.endedAt - b.endedAt);
}
