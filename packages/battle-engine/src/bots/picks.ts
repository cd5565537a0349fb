// Answers an effect's questions without trying anything.
import type { Frame, Question } from '@game/kernel/engine';
import type { CardCopy } from '../battle/deck.ts';
import { resolve } from '../battle/flow.ts';
import type { BattleState } from '../battle/state.ts';
import type { Effects } from '../content/definitions.ts';
import type { BattleContext } from '../effects/contract.ts';
import { isJunk } from './sandbox.ts';
import type { Profiles } from './profile.ts';

const MOST_PICKS = 40;

function isParting({ script, at }: Frame<BattleContext>): boolean {
  const effects = script.steps[at]?.params.effects as Effects | undefined;
  return (effects?.steps ?? []).some(({ params: { type, to } }) =>
    type === 'moveCard' ? to === 'discard' || to === 'exhaust' : type === 'removeCard',
  );
}

function appeal({ definition, cost }: CardCopy, profiles: Profiles): number {
  if (definition.whenDiscarded || definition.whenExhausted || isJunk(definition)) return -1;
  const { damage, block, other, lasting } = profiles(definition);
  return Math.max(0, damage + block + other + (lasting[3] ?? 0)) / (1 + cost);
}

/** Gives up the worst cards, and picks the best for anything else. */
function pick(
  state: BattleState,
  frame: Frame<BattleContext>,
  profiles: Profiles,
): number | undefined {
  const { of, options, picked, min } = frame.question as Question;
  const left = options.filter((option) => !picked.includes(option));
  if (of !== 'cards') return left[0];
  const sign = isParting(frame) ? -1 : 1;
  const score = (uid: number): number => sign * appeal(state.deck.card(uid), profiles);
  const best = left.reduce((a, b) => (score(b) > score(a) ? b : a));
  return picked.length >= min && score(best) < 0 ? undefined : best;
}

export function answerAll(state: BattleState, profiles: Profiles): void {
  for (let picks = 0; picks < MOST_PICKS && state.outcome === 'ongoing'; picks++) {
    const frame = state.machine.waiting;
    if (!frame) return;
    state.machine.answer(pick(state, frame, profiles));
    resolve(state);
  }
}
