import { StoredFormat, type Goal } from '@game/kernel';
import { LocalRecord } from './local-record.ts';

/** By `GAME/GOAL`, the seed of the run that reached it. It is kept apart from the history, so that it outlasts it. */
const stored = new LocalRecord('goals', new StoredFormat('record of goals'));

/** Gives the seed of the run that reached a goal, which is empty if past runs did, or nothing. */
export function reachedGoals(game: string): (goal: Goal) => string | undefined {
  const record = stored.read();
  return ({ id }) => {
    const seed = record[`${game}/${id}`];
    return typeof seed === 'string' ? seed : undefined;
  };
}

export function keepGoal(game: string, { id }: Goal, seed: string): void {
  stored.update(() => ({ [`${game}/${id}`]: seed }));
}
