import type { RunRecord as BaseRecord } from '@game/kernel';
import {
  best,
  countField as count,
  field,
  readRunRecord as readRecord,
  recordedId,
  runRecord,
  total,
  type Read,
} from '@game/kernel/engine';
import { TIERS } from '../content/terms.ts';
import type { RunView } from './contract.ts';

export const RECORD_FIELDS = {
  character: recordedId('characters'),
  difficulty: count,
  floor: count,
  score: count,
  deck: field.list(recordedId('cards')),
  relics: field.list(recordedId('relics')),
  battles: field.list(
    field.object({
      floor: count,
      enemies: field.list(recordedId('enemies')),
      tier: field.oneOf(TIERS),
      turns: count,
      hpBefore: count,
      hpAfter: count,
      won: field.boolean(),
    }),
  ),
};

/** A finished run, as a history keeps it. It is JSON, and names content by ID, so it outlives any pack. */
export type RunRecord = BaseRecord & Read<typeof RECORD_FIELDS>;

export function recordOf(view: RunView, seed: string): RunRecord {
  const { character, difficulty, outcome, floor, battles } = view;
  return runRecord(seed, outcome, {
    character,
    difficulty,
    floor,
    score: view.score.total,
    deck: view.deck.map(({ id }) => id),
    relics: view.battle.relics.map(({ id }) => id),
    battles,
  });
}

/** Checks a stored record, or throws an `InputError`. */
export function readRunRecord(input: unknown): RunRecord {
  return readRecord(RECORD_FIELDS, input);
}

export interface Statistics {
  readonly runs: number;
  readonly wins: number;
  readonly bestScore: number;
  readonly bestFloor: number;
  readonly longestStreak: number;
  /** None before the first win. */
  readonly hardestWin: number | undefined;
  readonly battlesWon: number;
  /** The groups that have ended most runs, the worst first. */
  readonly banes: readonly { readonly enemies: readonly string[]; readonly runs: number }[];
}

/** Of records from the oldest to the newest. */
export function statisticsOf(records: readonly RunRecord[]): Statistics {
  const won = records.filter(({ outcome }) => outcome === 'victory');
  const banes = new Map<string, { enemies: readonly string[]; runs: number }>();
  let streak = 0;
  let longestStreak = 0;
  for (const { outcome, battles } of records) {
    streak = outcome === 'victory' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
    const { enemies } = battles.find((battle) => !battle.won) ?? {};
    if (enemies)
      banes.set(enemies.join(), { enemies, runs: (banes.get(enemies.join())?.runs ?? 0) + 1 });
  }
  return {
    runs: records.length,
    wins: won.length,
    bestScore: best(records, ({ score }) => score),
    bestFloor: best(records, ({ floor }) => floor),
    longestStreak,
    hardestWin: won.length > 0 ? best(won, ({ difficulty }) => difficulty) : undefined,
    battlesWon: total(records, ({ battles }) => battles.filter((battle) => battle.won).length),
    banes: [...banes.values()].sort((a, b) => b.runs - a.runs),
  };
}
