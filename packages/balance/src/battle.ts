import { roundDown } from '@game/kernel/engine';
import { aList, anObject, lookUp, within } from './arguments.ts';
import type { Book } from './book.ts';
import type { RuleSet } from './rules/rule-set.ts';

export function skillCost(book: Book, baseCost: number, level: number, realm?: string): number {
  return roundDown(within('The cost', baseCost) * book.at(book.rules.skillCost, level, realm));
}

export function fleeChance(book: Book, speed: number, enemySpeeds: readonly number[]): number {
  const { chance, perSpeed, min, max } = book.rules.flee;
  const total = aList('enemySpeeds', enemySpeeds).reduce(
    (sum, each) => sum + within("An enemy's speed", each),
    0,
  );
  const mean = total / within('The number of enemies', enemySpeeds.length, 1);
  return Math.min(max, Math.max(min, chance + perSpeed * (within('The speed', speed) - mean)));
}

export interface ScoreInput {
  readonly result: 'victory' | 'defeat' | 'fled' | (string & {});
  readonly rounds: number;
  readonly totalEnemyHp: number;
  readonly playerAttack: number;
  /** A fraction. */
  readonly playerHpPercent: number;
  readonly damageTaken: number;
}

export interface Score {
  readonly score: number;
  readonly grade: string;
  readonly rewardMultiplier: number;
  /** What the score adds up from. */
  readonly points: Readonly<Record<'result' | 'pace' | 'health' | 'untouched', number>>;
}

export function battleScore(book: Book, input: ScoreInput): Score {
  anObject('The input of battleScore', input);
  const rules = book.rules.score;
  const blows =
    within('totalEnemyHp', input.totalEnemyHp) / within('playerAttack', input.playerAttack, 1);
  const ideal = Math.max(1, -roundDown(-blows / rules.idealDamage));
  const pace = within('rounds', input.rounds) / ideal;
  const health = within('playerHpPercent', input.playerHpPercent, 0, 1);
  const points = {
    result: lookUp('result', rules.results, input.result),
    pace: rules.pace.find(({ upTo }) => pace <= upTo)?.points ?? rules.slow,
    health: rules.health.findLast(({ from }) => health >= from)?.points ?? 0,
    untouched: within('damageTaken', input.damageTaken) === 0 ? rules.untouched : 0,
  };
  const score = points.result + points.pace + points.health + points.untouched;
  const lowest = rules.grades[0] as RuleSet['score']['grades'][number];
  const grade = rules.grades.findLast(({ from }) => score >= from) ?? lowest;
  return { score, grade: grade.id, rewardMultiplier: grade.rewards, points };
}
