import { datum, roundDown } from '@game/kernel';
import type { StatusDefinition } from '../content/definitions.ts';
import type { SagaState } from '../saga/state.ts';
import { untilData, type Fighter } from './fighter.ts';

/** Counts this round too. */
export function roundsLeft(state: SagaState, until: number | undefined): number | undefined {
  return until === undefined
    ? undefined
    : Math.max(1, until - Math.max(1, state.battle?.round ?? 1) + 1);
}

export function giveStatus(
  state: SagaState,
  fighter: Fighter,
  status: StatusDefinition,
  added: number,
  rounds: number | undefined,
): void {
  if (fighter.fallen || !(added >= 1)) return;
  const held = fighter.traits.find(status);
  const stacks = Math.min(status.maxStacks, (held?.stacks ?? 0) + roundDown(added));
  const before = held ? ((datum(held.data, 'until') as number | undefined) ?? Infinity) : 0;
  const given =
    rounds === undefined || status.stuns
      ? Infinity
      : roundDown((state.battle?.round ?? 0) + Math.max(0, rounds));
  const latest = Math.max(before, given);
  const until = latest === Infinity ? undefined : latest;
  if (held) fighter.traits.update(held, stacks, untilData(until));
  else fighter.traits.add(status, stacks, untilData(until));
  state.emit?.({
    type: 'statusChanged',
    who: fighter.slot,
    status: status.id,
    stacks,
    rounds: roundsLeft(state, until),
  });
}

export function endStatuses(
  state: SagaState,
  fighter: Fighter,
  which: (status: StatusDefinition, until: number | undefined) => boolean,
): void {
  for (const { status, until } of fighter.statuses()) {
    if (!which(status, until)) continue;
    fighter.traits.remove(status);
    state.machine.dropHooks(fighter.slot, status);
    state.emit?.({
      type: 'statusChanged',
      who: fighter.slot,
      status: status.id,
      stacks: 0,
      rounds: undefined,
    });
  }
}
