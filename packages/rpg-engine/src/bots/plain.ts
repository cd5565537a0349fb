import type { Bot } from '@game/kernel';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import { isChoosing } from '../saga/perform.ts';
import { bestOf } from './best.ts';
import { sampledState } from './sample.ts';
import { healingOf } from './upkeep.ts';
import { greedyBot } from './greedy.ts';

/** Below this share of HP, a potion is drunk. */
const HURT = 0.4;

/**
 * Fights with plain attacks on the weakest enemy, and with healing potions. All else it leaves to
 * `greedyBot`, so what parts the two is what skills and elements are worth.
 */
export const plainBot: Bot<Saga> = (turn) => {
  const state = sampledState(turn);
  const { hero, battle, content } = state;
  if (!battle || isChoosing(state)) return greedyBot(turn);
  const { actions } = turn;
  if (hero.hp < HURT * hero.maxHp) {
    const drink = actions.find(
      (each) => each.type === 'use' && healingOf(content.items.get(each.item)) > 0,
    );
    if (drink) return drink;
  }
  const weakest = bestOf(state.enemies(), ({ hp }) => -hp);
  const attack = actions.find((each) => each.type === 'attack' && each.target === weakest?.slot);
  return attack ?? (actions[0] as SagaAction);
};
