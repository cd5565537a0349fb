// Two bots that fight without a thought for what comes next. All else they leave to `greedyBot`, so
// what parts them from it is what tactics are worth.
import type { Bot } from '@game/kernel';
import { HERO } from '../battle/fighter.ts';
import { previewRound } from '../battle/preview.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import { isChoosing } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import { bestOf } from './best.ts';
import { greedyBot } from './greedy.ts';
import { sampledState } from './sample.ts';
import { healingOf } from './upkeep.ts';

/** Below this share of HP, a potion is drunk. */
const HURT = 0.4;

type Policy = (state: SagaState, actions: readonly SagaAction[]) => SagaAction | undefined;

function withPotions(pick: Policy): Bot<Saga> {
  return (turn) => {
    const state = sampledState(turn);
    const { hero, battle, content } = state;
    if (!battle || isChoosing(state)) return greedyBot(turn);
    const { actions } = turn;
    const drink =
      hero.hp < HURT * hero.maxHp
        ? actions.find((each) => each.type === 'use' && healingOf(content.items.get(each.item)) > 0)
        : undefined;
    return drink ?? pick(state, actions) ?? (actions[0] as SagaAction);
  };
}

/** Fights with plain attacks on the weakest enemy, and with healing potions. */
export const plainBot = withPotions((state, actions) => {
  const weakest = bestOf(state.enemies(), ({ hp }) => -hp);
  return actions.find((each) => each.type === 'attack' && each.target === weakest?.slot);
});

/** What a move's own hits come to in its preview, on all foes. */
function damageOf(state: SagaState, action: SagaAction): number {
  let sum = 0;
  for (const event of previewRound(state, action))
    if (event.type === 'hit' && event.from === HERO)
      if ((event.source?.section ?? 'skills') === 'skills') sum += event.damage.finalDamage;
  return sum;
}

/** Takes the attack or skill, and the target, whose preview shows the most damage. It drinks healing potions too. */
export const biggestHitBot = withPotions((state, actions) =>
  bestOf(
    actions.filter(({ type }) => type === 'attack' || type === 'skill'),
    (action) => damageOf(state, action),
  ),
);
