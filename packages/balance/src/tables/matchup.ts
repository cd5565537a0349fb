import type { Balance } from '../balance.ts';
import type { Fighter } from '../duel/duel.ts';
import type { EnemyStats } from '../enemies.ts';

export interface MatchupRequest {
  readonly level: number;
  readonly enemyLevel?: number;
  readonly type?: string;
  readonly difficulty?: string;
}

export interface Matchup {
  readonly player: Required<Fighter>;
  readonly enemy: Required<Fighter>;
  readonly type: string;
}

type Crits = Pick<Required<Fighter>, 'critRate' | 'critDamage'>;

/** An enemy as the game meets it, with the difficulty in its experience too. */
export function enemyAt(
  balance: Balance,
  { level, realm, type }: { level: number; realm: string; type: string },
  difficulty?: string,
): EnemyStats {
  const plain = balance.enemyStats(level, realm, type);
  if (difficulty === undefined) return plain;
  const stats = balance.atDifficulty(plain, difficulty);
  const exp = balance.battleExp({
    baseExp: plain.exp,
    difficultyModifier: (balance.rules.difficulties[difficulty]?.rewards ?? 1) - 1,
    playerLevel: level,
    enemyLevel: level,
  });
  return { ...stats, exp };
}

/** A bare player, and the enemy that the request describes. */
export function matchup(balance: Balance, request: MatchupRequest): Matchup {
  const { player, enemy, enemyTypes } = balance.rules;
  const usual = enemyTypes.normal ? undefined : Object.keys(enemyTypes)[0];
  const { level, enemyLevel = level, type = usual ?? 'normal' } = request;
  const own = { level, realm: balance.realmOf(level).id };
  const other = { level: enemyLevel, realm: balance.realmOf(enemyLevel).id };
  const { maxHp, maxMp, ...bare } = balance.playerStats(level);
  const { exp, gold, ...foe } = enemyAt(balance, { ...other, type }, request.difficulty);
  const crits = ({ critRate, critDamage }: Crits): Crits => ({ critRate, critDamage });
  return {
    player: { ...own, hp: maxHp, ...bare, ...crits(player) },
    enemy: { ...other, ...foe, ...crits(enemy) },
    type,
  };
}
