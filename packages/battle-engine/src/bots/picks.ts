// Answers an effect's questions without trying anything.
import type { Frame, Question } from '@game/kernel/engine';
import { DONE, type BattleAction } from '../battle/actions.ts';
import type { CardCopy } from '../battle/deck.ts';
import { resolve } from '../battle/flow.ts';
import { legalActions } from '../battle/legality.ts';
import type { BattleState } from '../battle/state.ts';
import type { Effects } from '../content/definitions.ts';
import type { BattleContext } from '../effects/contract.ts';
import { isJunk } from './sandbox.ts';
import type { Plan } from './plan.ts';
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

/** Gives up the worst cards, and picks the best for anything else. Nothing, if it picks no more. */
function pick(
  state: BattleState,
  frame: Frame<BattleContext>,
  profiles: Profiles,
  isLost = isParting(frame),
): number | undefined {
  const { of, options, picked, min } = frame.question as Question;
  if (of !== 'cards') return options.find((option) => !picked.includes(option));
  let best: number | undefined;
  let most = -Infinity;
  for (const uid of options) {
    if (picked.includes(uid)) continue;
    const score = (isLost ? -1 : 1) * appeal(state.deck.card(uid), profiles);
    if (score <= most) continue;
    best = uid;
    most = score;
  }
  return picked.length >= min && most < 0 ? undefined : best;
}

function actionOf(option: number | undefined): BattleAction {
  return option === undefined ? DONE : { type: 'choose', option };
}

/** The answers worth trying. Where a card's fate is not plain, they are the best card and the worst. */
export function likelyAnswers(state: BattleState, profiles: Profiles): BattleAction[] {
  const frame = state.machine.waiting as Frame<BattleContext>;
  if (frame.question?.of !== 'cards') return legalActions(state);
  const fates = isParting(frame) ? [true] : [false, true];
  return [...new Set(fates.map((isLost) => pick(state, frame, profiles, isLost)))].map(actionOf);
}

/** A `plan` notes the picks. */
export function answerAll(state: BattleState, profiles: Profiles, plan?: Plan): void {
  for (let picks = 0; picks < MOST_PICKS && state.outcome === 'ongoing'; picks++) {
    const frame = state.machine.waiting;
    if (!frame) return;
    // There is no rule of thumb for other questions.
    if (frame.question?.of !== 'cards') plan?.stop();
    const option = pick(state, frame, profiles);
    plan?.actions.push(actionOf(option));
    state.machine.answer(option);
    resolve(state);
    plan?.stopIfRevealed(state);
  }
}
