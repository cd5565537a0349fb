import { countsAfter, roundDown } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import type { SagaState } from '../saga/state.ts';
import { heldStatus, laterOf, type StackGroup, type Fighter } from './fighter.ts';

/** Counts this round too. */
export function roundsLeft(state: SagaState, until: number | undefined): number | undefined {
  return until === undefined
    ? undefined
    : Math.max(1, until - Math.max(1, state.battle?.round ?? 1) + 1);
}

function setGroups(
  state: SagaState,
  fighter: Fighter,
  status: StatusDefinition,
  groups: readonly StackGroup[],
): void {
  const held = heldStatus(status, groups);
  const { stacks, until } = held;
  fighter.setStatus(held);
  if (stacks === 0) {
    state.machine.dropHooks(fighter.slot, status);
    fighter.counts = countsAfter(fighter.counts, status);
  }
  const rounds = stacks === 0 ? undefined : roundsLeft(state, until);
  state.emit?.({ type: 'statusChanged', who: fighter.slot, status: status.id, stacks, rounds });
}

/** It renews only the group of its own size, so that a weak one never prolongs a strong one. */
export function giveStatus(
  state: SagaState,
  fighter: Fighter,
  status: StatusDefinition,
  added: number,
  rounds: number | undefined,
): void {
  if (fighter.fallen || !(added >= 1)) return;
  const stacks = Math.min(status.maxStacks, roundDown(added));
  const size = state.versioned.timesGroupsApart ? stacks : 1;
  const until =
    rounds === undefined || status.stuns
      ? undefined
      : roundDown((state.battle?.round ?? 0) + Math.max(0, rounds));
  const { groups = [] } = fighter.statuses.find((held) => held.status === status) ?? {};
  const same = groups.find((group) => group.size === size);
  setGroups(state, fighter, status, [
    ...groups.filter((group) => group !== same),
    {
      size,
      stacks: Math.min(status.maxStacks, (same?.stacks ?? 0) + stacks),
      until: same ? laterOf(same.until, until) : until,
    },
  ]);
}

export function endStatuses(
  state: SagaState,
  fighter: Fighter,
  which: (status: StatusDefinition) => boolean,
): void {
  for (const { status } of fighter.statuses)
    if (which(status)) setGroups(state, fighter, status, []);
}

/** Ends the groups whose last round this is. */
export function expireStatuses(state: SagaState, fighter: Fighter, round: number): void {
  for (const { status, groups } of fighter.statuses) {
    const left = groups.filter(({ until }) => until === undefined || until > round);
    if (left.length < groups.length) setGroups(state, fighter, status, left);
  }
}
