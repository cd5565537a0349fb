import type { Explained, ModifierStep } from '@game/kernel';
import { cap, modifyExactly, Traits, weakMemo, type Program } from '@game/kernel/engine';
import { loadoutAt } from '../bay/live-loadout.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import { PLAYER, STAT_NAMES, STATS, type StatName, type Stats } from '../content/terms.ts';
import type { RunContext } from '../effects/contract.ts';
import { EVENTS } from '../effects/triggers.ts';
import { baseStat, unmodifiedStat } from './base-stats.ts';
import type { RunState } from './state.ts';

const ZEROES = Object.fromEntries(STAT_NAMES.map((stat) => [stat, 0])) as Stats;

/** A grant keeps the names that were bound when it was made, and the player's own stats are of no piece. */
const NO_PIECE = { piece: undefined, weapon: undefined };

export function statOf(state: RunState, stat: StatName, steps?: ModifierStep[]): Explained {
  const { runtime, traits } = state;
  let value = unmodifiedStat(state, stat, steps);
  if (runtime?.modifies(STATS[stat]))
    value = runtime.modify(
      value,
      STATS[stat],
      { self: PLAYER },
      { details: NO_PIECE, steps, exact: true },
    );
  else if (traits.modifies(STATS[stat]))
    value = modifyExactly(value, STATS[stat], traits, () => state.context, steps);
  const total = stat === 'maxHp' ? Math.max(1, value) : value;
  return { base: baseStat(state, stat), steps: steps ?? [], total };
}

function allStats(state: RunState): Stats {
  const stats = { ...ZEROES };
  for (const stat of STAT_NAMES) stats[stat] = statOf(state, stat).total;
  return stats;
}

/** A modifier that reads a stat sees it as a first pass leaves it, in which all such readings are 0. */
function secondPass<T>(state: RunState, read: () => T): T {
  const settled = state.stats;
  state.stats = ZEROES;
  state.stats = allStats(state);
  const result = read();
  state.stats = settled;
  return result;
}

export function explainStats(state: RunState): Readonly<Record<StatName, Explained>> {
  return secondPass(
    state,
    () =>
      Object.fromEntries(STAT_NAMES.map((stat) => [stat, statOf(state, stat, [])])) as Record<
        StatName,
        Explained
      >,
  );
}

/** The stats as the run's items and gains make them, without a change to the run. */
export function statsOf(state: RunState): Stats {
  const plain =
    !state.runtime &&
    state.traits.held.every(({ trait }) =>
      trait.modifiers.every(({ amount, when }) => !amount.value && when.length === 0),
    );
  return plain ? allStats(state) : secondPass(state, () => allStats(state));
}

/** Keeps HP within a changed maximum. What is cut off comes back with it, so rearranging never wounds. */
export function fitHp(state: RunState, maxHpBefore: number): void {
  const { maxHp } = state.stats;
  const returned = Math.min(state.hpOverMax, Math.max(0, maxHp - maxHpBefore));
  const hp = state.hp + returned;
  state.hp = Math.min(hp, maxHp);
  state.hpOverMax = cap(state.hpOverMax - returned + (hp - state.hp));
}

function settleStats(state: RunState): void {
  const stats = statsOf(state);
  // A run that is being set up or loaded has no stats yet.
  const { maxHp = stats.maxHp } = state.stats as Partial<Stats>;
  state.stats = stats;
  state.versioned.fitHp(state, maxHp);
}

/** The stats that can change from one tick to the next. */
const varyingStats = weakMemo((traits: RunState['traits']) =>
  weakMemo(({ audiences }: Program) =>
    STAT_NAMES.filter(
      (stat) =>
        audiences.has(STATS[stat]) ||
        traits.modifiers.some(
          ({ of, amount, when }) => of === STATS[stat] && (amount.value ?? when.length > 0),
        ),
    ),
  ),
);

/** `settleStats` for the end of a tick, when only modifiers can have changed anything. */
export function refreshStats(state: RunState): void {
  const settled = state.stats;
  const varying = varyingStats(state.traits)(state.content.program);
  const pass = (): Stats => {
    const stats: Record<StatName, number> = { ...settled };
    for (const stat of varying) stats[stat] = statOf(state, stat).total;
    return stats;
  };
  state.stats = ZEROES;
  state.stats = pass();
  const stats = pass();
  state.stats = varying.every((stat) => stats[stat] === settled[stat]) ? settled : stats;
  state.versioned.fitHp(state, settled.maxHp);
}

/** Works out the stats and every piece's numbers. Whatever changes what they rest on calls this. */
export function settle(state: RunState): void {
  const { bay, waveStats } = state;
  settleStats(state);
  bay.slots.forEach((piece, slot) => {
    if (!piece) return;
    const { uid, weapon, tier } = piece;
    piece.speedBonus = undefined;
    // With a runtime, they are worked out as they are used.
    piece.loadout = bay.isCell(slot) && !state.runtime ? loadoutAt(state, slot) : undefined;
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
function settleGain(state: RunState): void {
  const [before, hp] = [state.stats.maxHp, state.hp];
  settle(state);
  const { maxHp } = state.stats;
  state.hp = Math.min(maxHp, hp + Math.max(0, maxHp - before));
}

/** Queues what gaining an item sets off. */
export function announceItem(state: RunState, item: ItemDefinition): void {
  if (item.effects) state.machine.queue(item.effects, PLAYER, undefined, undefined, 0, 1);
  state.raise(EVENTS.itemGained, PLAYER, undefined, 0, { item: item.id });
}

export function gainItem(state: RunState, item: ItemDefinition): void {
  holdItems(state, [...state.items, item]);
  settleGain(state);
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
  settleGain(state);
}
