import type { Amount } from '@game/kernel/engine';
import type { Stage } from './contract.ts';

/** Whether no part of it is above 0. Text words such an amount as a loss, or as nothing. */
export function isLoss({ times, plus }: Amount<Stage>): boolean {
  return times <= 0 && plus <= 0 && times + plus < 0;
}

export function negated(amount: Amount<Stage>): Amount<Stage> {
  return { ...amount, times: 0 - amount.times, plus: 0 - amount.plus };
}

/** For an effect that does nothing below 0. */
export function atLeastZero(amount: Amount<Stage>): Amount<Stage> {
  return isLoss(amount) ? { value: undefined, times: 0, plus: 0 } : amount;
}
