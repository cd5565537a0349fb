import { cap } from '@game/kernel/engine';
import type { Gains } from '../saga/events.ts';
import type { Ledger, Mark } from '../saga/progress.ts';
import type { SagaState } from '../saga/state.ts';

export function gainsOf({ progress, ledger }: SagaState): Gains {
  const since = (account: keyof Ledger): number =>
    ledger[account] - progress.sitting.ledger[account];
  return {
    levels: progress.level - progress.sitting.level,
    battles: since('battles'),
    victories: since('victories'),
    rounds: since('rounds'),
    quests: since('quests'),
    exp: since('exp') - (progress.expOverCap ?? 0) + (progress.sitting.expOverCap ?? 0),
    gold: cap(
      since('goldFromBattles') +
        since('goldFromQuests') +
        since('goldFromSales') +
        since('goldFromAdventures'),
    ),
    stones: since('stones'),
    finds: since('finds'),
  };
}

/** Whether it has lasted about as long as a sitting should. */
export function sittingIsFull({ progress, ledger, balance }: SagaState): boolean {
  return ledger.rounds - progress.sitting.ledger.rounds >= balance.rules.campaign.sitting;
}

export function markOf({ progress, ledger }: SagaState): Mark {
  return { level: progress.level, ledger: { ...ledger }, expOverCap: progress.expOverCap };
}

export function endSitting(state: SagaState): void {
  state.emit?.({ type: 'sittingEnded', gains: gainsOf(state) });
  state.progress.sitting = markOf(state);
}
