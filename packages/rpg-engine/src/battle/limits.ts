// What makes every battle end.
import { cap } from '@game/kernel/engine';
import type { Battle, SagaState } from '../saga/state.ts';

/** Summoned in one battle. */
export const MOST_HELPERS = 100;
const MOST_ROUNDS = 10_000;
/** Rounds in which neither side is hurt worse than it has been. */
const STALEMATE_ROUNDS = 100;

/** Notes how hurt each side is at the end of a round, and tells whether the battle must be broken off. */
export function isStalemate({ fighters }: SagaState, battle: Battle): boolean {
  const { round, worst = { hero: 0, enemies: 0, round: round - 1 } } = battle;
  let hero = 0;
  let enemies = 0;
  for (const { enemy, ally, hp, maxHp } of fighters) {
    if (enemy) enemies = cap(enemies + maxHp - hp);
    else if (!ally) hero = maxHp - hp;
  }
  battle.worst =
    hero > worst.hero || enemies > worst.enemies
      ? { hero: Math.max(hero, worst.hero), enemies: Math.max(enemies, worst.enemies), round }
      : worst;
  return round >= MOST_ROUNDS || round - battle.worst.round >= STALEMATE_ROUNDS;
}
