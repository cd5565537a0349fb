import type { Refusal } from '@game/kernel';
import { NONE, refusal, type Question } from '@game/kernel/engine';
import { STATS } from '../content/terms.ts';
import { DONE, END_TURN, type BattleAction, type BattleRefusalCode, playsOf } from './actions.ts';
import { PLAYER } from './combatant.ts';
import type { CardCopy } from './deck.ts';
import { drink, endTurn, playCard, resolve } from './flow.ts';
import { costOf } from './numbers.ts';
import type { BattleState } from './state.ts';
import { canPay, canPlay, isPlayable } from './playing.ts';

export type BattleRefusal = Refusal<BattleRefusalCode>;

function choiceActions({ options, picked, min }: Question): BattleAction[] {
  const picks = options
    .filter((option) => !picked.includes(option))
    .map((option): BattleAction => ({ type: 'choose', option }));
  return picked.length >= min ? [...picks, DONE] : picks;
}

export function drinks(state: BattleState): BattleAction[] {
  const actions: BattleAction[] = [];
  state.resources.potions.forEach(({ needsTarget, anywhere, unplayable }, potion) => {
    if (unplayable || (state.isBetweenBattles && !anywhere)) return;
    if (!needsTarget || state.isBetweenBattles) actions.push({ type: 'drink', potion });
    else {
      for (let slot = PLAYER + 1; slot < state.fighters.length; slot++)
        if (state.fighter(slot).hp > 0) actions.push({ type: 'drink', potion, target: slot - 1 });
    }
  });
  return actions;
}

/** Cards in hand order, each one's targets from the left; then potions; and ending the turn last. */
export function legalActions(state: BattleState): BattleAction[] {
  if (state.outcome !== 'ongoing') return [];
  const question = state.machine.waiting?.question;
  if (question) return choiceActions(question);
  // Made with room for a usual hand, since growing an empty list costs more than filling it.
  const actions = [END_TURN, END_TURN, END_TURN, END_TURN, END_TURN, END_TURN];
  let count = 0;
  const { fighters, energy } = state;
  const { hand, cards } = state.deck;
  const costsVary = state.player.traits.modifies(STATS.cardCost);
  const isDuel = fighters.length === 2 && state.enemiesAlive === 1;
  for (let i = 0; i < hand.length; i++) {
    const card = cards[hand[i] as number] as CardCopy;
    let { plays } = card;
    if (state.runtime) {
      if (!canPlay(state, card)) continue;
      plays = playsOf(card.uid, card.definition.needsTarget);
    } else if (plays.length === 0 || (costsVary ? costOf(state, card) : card.needs) > energy)
      continue;
    if (isDuel || plays.length === 1) actions[count++] = plays[0] as BattleAction;
    else {
      for (let slot = PLAYER + 1; slot < fighters.length; slot++)
        if (state.fighter(slot).hp > 0) actions[count++] = plays[slot - 1] as BattleAction;
    }
  }
  if (state.resources.potions.length > 0) for (const each of drinks(state)) actions[count++] = each;
  actions[count++] = END_TURN;
  while (actions.length > count) actions.pop();
  return actions;
}

/** The slot of a living enemy, or `NONE`. With one enemy left, a target need not be named. */
export function targetSlot(state: BattleState, target: number | undefined): number {
  if (target === undefined) {
    return state.enemiesAlive === 1 ? state.fighters.findLastIndex(({ hp }) => hp > 0) : NONE;
  }
  const inRange = Number.isInteger(target) && target >= 0 && target + 1 < state.fighters.length;
  return inRange && state.fighter(target + 1).hp > 0 ? target + 1 : NONE;
}

function play(
  state: BattleState,
  uid: number,
  target: number | undefined,
): BattleRefusal | undefined {
  if (!state.deck.isInHand(uid)) return refusal('cardNotInHand', 'That card is not in the hand.');
  const card = state.deck.card(uid);
  const { definition } = card;
  const cost = costOf(state, card);
  if (!isPlayable(state, card)) return refusal('unplayable', `${definition.id} cannot be played.`);
  if (cost > state.energy) {
    return refusal(
      'notEnoughEnergy',
      `${definition.id} costs ${cost} energy, and ${state.energy} is left.`,
    );
  }
  if (!canPay(state, card))
    return refusal('cannotPay', `${definition.id} has a cost that cannot be paid.`);
  const slot = definition.needsTarget ? targetSlot(state, target) : NONE;
  if (definition.needsTarget && slot === NONE) {
    return refusal('invalidTarget', `${definition.id} needs a living enemy as its target.`);
  }
  playCard(state, uid, slot);
  return undefined;
}

function usePotion(
  state: BattleState,
  index: number,
  target: number | undefined,
): BattleRefusal | undefined {
  const potion = Number.isInteger(index) ? state.resources.potions[index] : undefined;
  if (!potion) return refusal('noSuchPotion', 'There is no potion there.');
  if (potion.unplayable) return refusal('unplayable', `${potion.id} cannot be drunk.`);
  if (state.isBetweenBattles && !potion.anywhere)
    return refusal('notNow', `${potion.id} is only of use in battle.`);
  const aimed = potion.needsTarget && !state.isBetweenBattles;
  const slot = aimed ? targetSlot(state, target) : NONE;
  if (aimed && slot === NONE)
    return refusal('invalidTarget', `${potion.id} needs a living enemy as its target.`);
  drink(state, index, slot);
  return undefined;
}

function answer(
  state: BattleState,
  question: Question | undefined,
  option: number | undefined,
): BattleRefusal | undefined {
  if (!question) return refusal('invalidChoice', 'There is nothing to choose now.');
  const { options, picked, min } = question;
  if (option === undefined && picked.length < min)
    return refusal('invalidChoice', `Pick at least ${min}.`);
  if (option !== undefined && (!options.includes(option) || picked.includes(option))) {
    return refusal('invalidChoice', 'That is not one of the options left.');
  }
  state.machine.answer(option);
  resolve(state);
  return undefined;
}

/** Carries an action out, or tells why not without changing anything. */
export function perform(state: BattleState, action: BattleAction): BattleRefusal | undefined {
  if (state.outcome !== 'ongoing') return refusal('battleOver', 'The battle is over.');
  const question = state.machine.waiting?.question;
  // Actions also come from files, so this cannot rely on the types.
  const type = action?.type;
  if (type === 'done') return answer(state, question, undefined);
  if (type === 'choose') return answer(state, question, action.option ?? NONE);
  if (type !== 'play' && type !== 'endTurn' && type !== 'drink')
    return refusal('unknownAction', 'A battle has no such action.');
  if (question) return refusal('choicePending', 'A choice must be made first.');
  if (type === 'play') return play(state, action.card, action.target);
  if (type === 'drink') return usePotion(state, action.potion, action.target);
  endTurn(state);
  return undefined;
}
