import { countsAfter, NONE, roundDown } from '@game/kernel/engine';
import type { StatusDefinition } from '../content/definitions.ts';
import { STATS } from '../content/fields.ts';
import { TRIGGERS } from '../effects/triggers.ts';
import type { SagaState } from '../saga/state.ts';
import { heldStatus, laterOf, type Fighter, type HeldStatus, type StackGroup } from './fighter.ts';
import { recipientAfter } from './health.ts';
import { modified, NO_CONTEXT, type StatContext } from './stats.ts';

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
  expired = false,
): void {
  const had = fighter.stacks(status);
  const held = heldStatus(status, groups);
  const { stacks, until } = held;
  fighter.setStatus(held);
  if (stacks === 0) {
    state.machine.dropHooks(fighter.slot, status);
    fighter.counts = countsAfter(fighter.counts, status);
  }
  const rounds = stacks === 0 ? undefined : roundsLeft(state, until);
  state.emit?.({ type: 'statusChanged', who: fighter.slot, status: status.id, stacks, rounds });
  if (stacks === 0 && state.hears(TRIGGERS.statusLost))
    tellLoss(state, fighter, status, had, expired);
}

/** A status hears of its own end, although it is no longer held. */
function tellLoss(
  state: SagaState,
  { slot }: Fighter,
  status: StatusDefinition,
  amount: number,
  expired: boolean,
): void {
  const details = { status: status.id, expired: Number(expired) };
  const own = state.runtime && {
    ...details,
    amount,
    subject: slot,
    $holder: `fighter ${slot}`,
    $copy: 0,
  };
  for (const { on, script, options } of status.hooks)
    if (on === TRIGGERS.statusLost && !options?.for)
      state.machine.queue(script, slot, NONE, NONE, amount, 1, own);
  state.fire(TRIGGERS.statusLost, slot, NONE, amount, details);
}

function about({ runtime }: SagaState, status: StatusDefinition, other: Fighter): StatContext {
  return { ...NO_CONTEXT, other: other.slot, details: runtime && { status: status.id } };
}

export function statusChance(
  state: SagaState,
  giver: Fighter,
  fighter: Fighter,
  status: StatusDefinition,
  percent: number,
): number {
  const { usage } = state;
  if (!usage.has(STATS.statusChanceDealt) && !usage.has(STATS.statusChanceTaken)) return percent;
  const dealt = modified(
    state,
    giver,
    STATS.statusChanceDealt,
    percent,
    about(state, status, fighter),
  );
  return modified(state, fighter, STATS.statusChanceTaken, dealt, about(state, status, giver));
}

/** It renews only the group of its own size, so that a weak one never prolongs a strong one. Returns the stacks given. */
export function giveStatus(
  state: SagaState,
  meant: Fighter,
  status: StatusDefinition,
  wanted: number,
  time: number | undefined,
  giver: Fighter,
): number {
  if (meant.fallen || !(wanted >= 1)) return 0;
  const details = state.runtime && { status: status.id };
  const left = state.runtime?.before(
    TRIGGERS.statusGained,
    { self: meant.slot, other: giver.slot, amount: roundDown(wanted) },
    details,
  );
  const fighter = recipientAfter(state, left, meant);
  const stacks = Math.min(status.maxStacks, roundDown(left?.amount ?? wanted));
  if (!fighter || stacks < 1) return 0;
  const rounds =
    time !== undefined && state.usage.has(STATS.statusRounds)
      ? modified(state, fighter, STATS.statusRounds, time, about(state, status, giver))
      : time;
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
  state.fire(TRIGGERS.statusGained, fighter.slot, giver.slot, stacks, details);
  return stacks;
}

/** The newest groups that make up so many stacks. */
function newest(groups: readonly StackGroup[], stacks: number): StackGroup[] {
  const kept: StackGroup[] = [];
  for (let index = groups.length - 1, room = stacks; index >= 0 && room > 0; index--) {
    const group = groups[index] as StackGroup;
    kept.unshift({ ...group, stacks: Math.min(room, group.stacks) });
    room -= group.stacks;
  }
  return kept;
}

/** Takes up to `most` stacks of each, and returns how many in all. */
export function endStatuses(
  state: SagaState,
  fighter: Fighter,
  which: (status: StatusDefinition) => boolean,
  most = Infinity,
): number {
  let taken = 0;
  for (const { status, stacks, groups } of fighter.statuses) {
    if (!which(status) || !(most >= 1)) continue;
    const lost = most >= stacks ? stacks : roundDown(most);
    setGroups(state, fighter, status, newest(groups, stacks - lost));
    taken += lost;
  }
  return taken;
}

/** What the hero keeps after a battle of so many rounds, timed from the start of the next. */
export function lingering({ statuses }: Fighter, round: number): HeldStatus[] {
  const rebased = (group: StackGroup): StackGroup => ({
    ...group,
    until: group.until && Math.max(0, group.until - round),
  });
  return statuses
    .filter(({ status }) => status.lingers)
    .map(({ status, groups }) => heldStatus(status, groups.map(rebased)));
}

/** Ends the groups whose last round this is. */
export function expireStatuses(state: SagaState, fighter: Fighter, round: number): void {
  const goesOn = ({ until }: StackGroup): boolean => until === undefined || until > round;
  for (const { status, groups } of fighter.statuses) {
    if (!groups.every(goesOn)) setGroups(state, fighter, status, groups.filter(goesOn), true);
  }
}
