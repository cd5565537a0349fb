import { hashData, InputError, isRecord } from '@game/kernel';
import type { Json, Replay, RunHistory, RunRecord } from '@game/kernel';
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

/** Whether a past run is this one, or this one as it once stood. */
export function isPartOf({ replay: past }: PastRun, replay: Replay): boolean {
  if (!isRecord(past) || past.seed !== replay.seed || !Array.isArray(past.actions)) return false;
  const actions = replay.actions.slice(0, past.actions.length);
  return identityOf(past) === identityOf({ ...replay, actions });
}

/** The runs whose records this game can read. */
export function readableRuns(
  history: RunHistory,
  runs: readonly PastRun[],
): { past: PastRun; record: RunRecord }[] {
  return runs.flatMap((past) => {
    try {
      return [{ past, record: history.read(past.record) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
