// The sitting's summary is the bot's only memory of defeats, so it stays open until they are made good.
import type { SagaState } from '../saga/state.ts';
import { sittingIsFull } from '../world/sitting.ts';

/** The wins that make a defeat good. */
const WINS_PER_DEFEAT = 4;

function wins({ ledger, progress }: SagaState): number {
  return ledger.victories - progress.sitting.ledger.victories;
}

export function setbacks(state: SagaState): number {
  return state.ledger.battles - state.progress.sitting.ledger.battles - wins(state);
}

/** Whether the hero should grow stronger before trying anything hard again. */
export function isSetBack(state: SagaState): boolean {
  return wins(state) < WINS_PER_DEFEAT * setbacks(state);
}

/** At a realm's last level it stays open, to count the defeats that only equipment can prevent. */
export function sittingIsOver(state: SagaState): boolean {
  return (
    state.progress.level < state.region.lastLevel &&
    !isSetBack(state) &&
    (sittingIsFull(state) || setbacks(state) > 0)
  );
}
