import type { EnemyDefinition, EnemyId } from '../content/definitions.ts';

export type BattleRecord = {
  readonly floor: number;
  readonly enemies: readonly EnemyId[];
  /** That of its strongest enemy. */
  readonly tier: EnemyDefinition['tier'];
  readonly turns: number;
  readonly hpBefore: number;
  readonly hpAfter: number;
  readonly won: boolean;
};

export type ScorePart = 'floors' | 'elites' | 'bosses' | 'flawless' | 'victory' | 'hp';

export interface Score {
  /** Those that gave points. */
  readonly parts: readonly {
    readonly name: ScorePart;
    readonly count: number;
    readonly points: number;
  }[];
  /** What the difficulty multiplies their sum by. */
  readonly multiplier: number;
  readonly total: number;
}
