import type { Bot } from '@game/kernel';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import { healingOf } from './upkeep.ts';
import { greedyBot } from './greedy.ts';

/** Below this share of HP, a potion is drunk. */
const HURT = 0.4;

/**
 * Fights with plain attacks on the weakest enemy, and with healing potions. All else it leaves to
 * `greedyBot`, so what parts the two is what skills and elements are worth.
 */
export const plainBot: Bot<Saga> = (turn) => {
  const { hero, battle, choice } = turn.view;
  if (!battle || choice) return greedyBot(turn);
  const { actions } = turn;
  if (hero.hp < HURT * hero.maxHp) {
    const game = turn.sample(0);
    const drink = actions.find((each) => each.type === 'use' && healingOf(game, each.item) > 0);
    if (drink) return drink;
  }
  const [weakest] = battle.enemies.filter(({ hp }) => hp > 0).sort((a, b) => a.hp - b.hp);
  const attack = actions.find((each) => each.type === 'attack' && each.target === weakest?.slot);
  return attack ?? (actions[0] as SagaAction);
};
