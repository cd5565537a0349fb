import type { Explained, ModifierStep } from '@game/kernel';
import {
  cap,
  modifyExactly,
  Traits,
  varyingReads,
  weakMemo,
  type Program,
} from '@game/kernel/engine';
import { armamentOf } from '../bay/armament.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import { PLAYER, STAT_NAMES, STATS, type StatName, type Stats } from '../content/terms.ts';
import type { RunContext } from '../effects/contract.ts';
import { EVENTS } from '../effects/triggers.ts';
import { baseStat, unmodifiedStat } from './base-stats.ts';
import type { RunState } from './state.ts';

/** A modifier that reads a stat sees it as a first pass leaves it, in which all such readings are 0. */
const ZEROES = Object.fromEntries(STAT_NAMES.map((stat) => [stat, 0])) as Stats;

/** A grant keeps the names that were bound when it was made, and the player's own stats are of no piece. */
const NO_PIECE = { piece: undefined, weapon: undefined };

function totalOf(state: RunState, stat: StatName, steps?: ModifierStep[]): number {
  const { runtime, traits } = state;
  const of = STATS[stat];
  let value = unmodifiedStat(state, stat, steps);
  if (runtime?.modifies(of))
    value = runtime.modify(value, of, { self: PLAYER }, { details: NO_PIECE, steps, exact: true });
  else if (traits.modifies(of))
    value = modifyExactly(value, of, traits, () => state.context, steps);
  return stat === 'maxHp' ? Math.max(1, value) : value;
}

export function statOf(state: RunState, stat: StatName, steps?: ModifierStep[]): Explained {
  const total = totalOf(state, stat, steps);
  return { base: baseStat(state, stat), steps: steps ?? [], total };
}

/** A copy of some stats, with the named ones worked out again. */
function withTotals(state: RunState, from: Stats, names: readonly StatName[]): Stats {
  const stats = { ...from };
  for (const stat of names) stats[stat] = totalOf(state, stat);
  return stats;
}

export function explainStats(state: RunState): Readonly<Record<StatName, Explained>> {
  const settled = state.stats;
  state.stats = ZEROES;
  state.stats = withTotals(state, ZEROES, STAT_NAMES);
  const entries = STAT_NAMES.map((stat) => [stat, statOf(state, stat, [])]);
  state.stats = settled;
  return Object.fromEntries(entries) as Record<StatName, Explained>;
}

const dependentOn = weakMemo(({ audiences }: Program) =>
  weakMemo(({ modifiers }: RunState['traits']) => {
    const dependent = modifiers.filter(({ amount, when }) => amount.value ?? when.length > 0);
    return STAT_NAMES.filter(
      (stat) => audiences.has(STATS[stat]) || dependent.some(({ of }) => of === STATS[stat]),
    );
  }),
);

/** The stats that a modifier may change by more than a constant of an item's. */
function dependentStats({ content, traits }: RunState): readonly StatName[] {
  return dependentOn(content.program)(traits);
}

/** The player's stats that an item has modifiers of. */
export const statsNamedBy = weakMemo(({ modifiers }: ItemDefinition) =>
  STAT_NAMES.filter((stat) => modifiers.some(({ of }) => of === STATS[stat])),
);

/**
 * The stats as the run's items and gains make them, without a change to the run. `changed` names
 * those whose gains or modifiers differ from when they were last settled.
 */
export function statsOf(state: RunState, changed: readonly StatName[]): Stats {
  const [settled, dependent] = [state.stats, dependentStats(state)];
  state.stats = ZEROES;
  const from = changed === STAT_NAMES ? ZEROES : settled;
  state.stats = withTotals(state, from, [...changed, ...dependent]);
  const stats = withTotals(state, state.stats, dependent);
  state.stats = settled;
  return stats;
}

/** Keeps HP within a changed maximum. What is cut off comes back with it, so rearranging never wounds. */
export function fitHp(state: RunState, maxHpBefore: number): void {
  const { maxHp } = state.stats;
  const returned = Math.min(state.hpOverMax, Math.max(0, maxHp - maxHpBefore));
  const hp = state.hp + returned;
  state.hp = Math.min(hp, maxHp);
  state.hpOverMax = cap(state.hpOverMax - returned + (hp - state.hp));
}

function settleStats(state: RunState, changed: readonly StatName[]): void {
  const stats = statsOf(state, changed);
  // A run that is being set up or loaded has no stats yet.
  const { maxHp = stats.maxHp } = state.stats as Partial<Stats>;
  state.stats = stats;
  state.versioned.fitHp(state, maxHp);
}

/** `settleStats` for the end of a tick, when only modifiers can have changed anything. */
export function refreshStats(state: RunState): void {
  const armament = armamentOf(state);
  if (armament.areStatsFresh) return;
  const [settled, varying, reads] = [state.stats, dependentStats(state), varyingReads()];
  state.stats = ZEROES;
  state.stats = withTotals(state, settled, varying);
  const stats = withTotals(state, settled, varying);
  state.stats = varying.every((stat) => stats[stat] === settled[stat]) ? settled : stats;
  state.versioned.fitHp(state, settled.maxHp);
  armament.areStatsFresh = varyingReads() === reads;
}

/** Works out the stats, and drops the pieces' numbers. Whatever changes what they rest on calls this. */
export function settle(state: RunState, changed: readonly StatName[] = STAT_NAMES): void {
  const { bay, waveStats } = state;
  settleStats(state, changed);
  bay.armament = undefined;
  bay.slots.forEach((piece, slot) => {
    if (!piece) return;
    const { uid, weapon, tier } = piece;
    piece.speedBonus = undefined;
    const counts =
      state.stage === 'wave' &&
      bay.isCell(slot) &&
      weapon.trajectory &&
      weapon.builds?.kind !== 'healer';
    if (counts && !waveStats.pieces.has(uid))
      waveStats.pieces.set(uid, { weapon, tier, damage: 0 });
  });
}

/** Each copy of an item is held by itself, so that it modifies and answers by itself. */
export function holdItems(state: RunState, items: readonly ItemDefinition[]): void {
  state.items = items;
  state.traits = new Traits<RunContext>();
  for (const trait of state.character ? [state.character, ...items] : items)
    state.traits.add(trait, 1);
  for (const { status, stacks } of state.statuses) state.traits.add(status, stacks);
}

/** Maximum HP that is gained comes filled. */
function settleGain(state: RunState, changed: readonly StatName[]): void {
  const [before, hp] = [state.stats.maxHp, state.hp];
  settle(state, changed);
  const { maxHp } = state.stats;
  state.hp = Math.min(maxHp, hp + Math.max(0, maxHp - before));
}

/** Queues what gaining an item sets off. */
export function announceItem(state: RunState, item: ItemDefinition): void {
  if (item.effects) state.machine.queue(item.effects, PLAYER, undefined, undefined, 0, 1);
  state.raise(EVENTS.itemGained, PLAYER, undefined, 0, { item: item.id });
}

/** `holdItems` with one more. */
export function holdAlso(state: RunState, item: ItemDefinition): void {
  // Statuses are held after the items.
  if (state.statuses.length > 0) return holdItems(state, [...state.items, item]);
  state.items = [...state.items, item];
  state.traits = state.traits.clone();
  state.traits.add(item, 1);
}

export function gainItem(state: RunState, item: ItemDefinition): void {
  holdAlso(state, item);
  settleGain(state, statsNamedBy(item));
  state.emit?.({ type: 'itemGained', item: item.id });
  announceItem(state, item);
}

export function changeStat(
  state: RunState,
  stat: StatName,
  by: number,
  until: 'runEnd' | 'waveEnd',
): void {
  const key = until === 'runEnd' ? 'gains' : 'waveGains';
  state[key] = { ...state[key], [stat]: cap((state[key][stat] ?? 0) + by) };
  settleGain(state, [stat]);
}
