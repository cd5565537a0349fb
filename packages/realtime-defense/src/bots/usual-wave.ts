// How often things happen in a wave, for judging hooks.
import type { Hook } from '@game/kernel/engine';
import type { WeaponDefinition } from '../content/definitions.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import type { RunState } from '../run/state.ts';

const SECONDS_A_PULSE = 5;
/** Of a piece, with the speed that a build usually has. */
export const USUAL_COOLDOWN = 1;
const HITS_A_FIRING = 1.5;
/** On the line, in a wave. */
const HITS_TAKEN = 4;

export interface UsualWave {
  readonly seconds: number;
  readonly enemies: number;
  /** Of one enemy, on average. */
  readonly enemyHp: number;
  readonly enemyDamage: number;
  /** In a full bay. */
  readonly pieces: number;
  readonly critShare: number;
  readonly skillUses: number;
  /** This one included. */
  readonly wavesLeft: number;
}

export function usualWave(state: RunState): UsualWave {
  const { threat, bay, stats, content, wave, character } = state;
  let [enemies, hp, damage] = [1, 1, 1];
  for (const { enemy, count } of threat.spawns) {
    enemies += count;
    hp += count * enemy.hp * threat.hp;
    damage += count * enemy.damage * threat.damage;
  }
  return {
    seconds: Math.max(1, threat.ticks / TICKS_PER_SECOND),
    enemies,
    enemyHp: hp / enemies,
    enemyDamage: damage / enemies,
    pieces: bay.rows * bay.columns,
    critShare: Math.min(1, Math.max(0.05, stats.critChance / 100)),
    skillUses: threat.ticks / TICKS_PER_SECOND / (character?.skill?.cooldown ?? Infinity),
    wavesLeft: Math.max(1, content.waves.all.length - wave + 1),
  };
}

/** How many times a wave a hook's event comes, and its usual `amount`. A weapon hears only its own piece. */
export function occurrences(
  { on, options }: Hook<never>,
  { seconds, enemies, enemyHp, enemyDamage, pieces, critShare, skillUses }: UsualWave,
  weapon: WeaponDefinition | undefined,
): readonly [times: number, amount: number] {
  if (options?.seconds) return [seconds / options.seconds, 0];
  const own = options?.for ? undefined : weapon;
  const firings = own
    ? own.cooldown && seconds / own.cooldown
    : (pieces * seconds) / USUAL_COOLDOWN;
  switch (on.id) {
    case 'pulse':
      return [seconds / SECONDS_A_PULSE, 0];
    case 'skillUsed':
      return [skillUses, (enemies * enemyHp) / seconds];
    case 'fired':
      return [firings, 0];
    case 'hit':
      return [HITS_A_FIRING * firings, enemyHp / 2];
    case 'critHit':
      return [HITS_A_FIRING * firings * critShare, enemyHp];
    case 'enemyKilled':
      return [own ? enemies / pieces : enemies, enemyHp];
    case 'damageTaken':
    case 'hpLost':
    case 'healed':
    case 'died':
    case 'spawned':
    case 'reachedLine':
      return options?.for && !weapon
        ? [on.id === 'reachedLine' ? HITS_TAKEN : enemies, enemyHp]
        : [on.id === 'died' ? 1 : HITS_TAKEN, enemyDamage];
    case 'collected':
    case 'goldGained':
      return [enemies / 2, 1];
    case 'rerolled':
    case 'bought':
      return [2, 1];
    default:
      return [1, 1];
  }
}
