import type { Explained, ModifierStep } from '@game/kernel';
import { cap, modifyExactly, Traits } from '@game/kernel/engine';
import { bonusesAt, loadoutOf } from '../bay/loadout.ts';
import type { ItemDefinition } from '../content/definitions.ts';
import { STAT_NAMES, STATS, type StatName, type Stats } from '../content/terms.ts';
import type { RunContext } from '../effects/contract.ts';
import type { RunState } from './state.ts';

const ZEROES = Object.fromEntries(STAT_NAMES.map((stat) => [stat, 0])) as Stats;
const CRIT_DAMAGE = 1.5;

function statOf(state: RunState, stat: StatName, steps?: ModifierStep[]): Explained {
  const base =
    state.drill?.stats[stat] ??
    (stat === 'maxHp' ? state.content.rules.maxHp : stat === 'critDamage' ? CRIT_DAMAGE : 0);
  let value = base;
  for (const id of ['gains', 'waveGains'] as const) {
    const by = state[id][stat] ?? 0;
    value = cap(value + by);
    if (by !== 0)
      steps?.push({ stat, source: { section: 'run', id }, operation: 'add', by, result: value });
  }
  if (state.traits.modifies(STATS[stat]))
    value = modifyExactly(value, STATS[stat], state.traits, () => state.context, steps);
  return { base, steps: steps ?? [], total: stat === 'maxHp' ? Math.max(1, value) : value };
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
  const plain = state.traits.held.every(({ trait }) =>
    trait.modifiers.every(({ add, when }) => !add?.value && when.length === 0),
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

/** Works out the stats and every piece's numbers. Whatever changes what they rest on calls this. */
export function settle(state: RunState): void {
  const { bay, content, waveStats } = state;
  const stats = statsOf(state);
  // A run that is being set up or loaded has no stats yet.
  const { maxHp = stats.maxHp } = state.stats as Partial<Stats>;
  state.stats = stats;
  state.versioned.fitHp(state, maxHp);
  bay.slots.forEach((piece, slot) => {
    if (!piece) return;
    const { uid, weapon, tier } = piece;
    piece.loadout = bay.isCell(slot)
      ? loadoutOf(piece, bonusesAt(bay, slot, content.rules), stats, content.rules)
      : undefined;
    const counts =
      state.stage === 'wave' &&
      piece.loadout &&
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
}

/** Maximum HP that is gained comes filled. */
function settleGain(state: RunState): void {
  const [before, hp] = [state.stats.maxHp, state.hp];
  settle(state);
  const { maxHp } = state.stats;
  state.hp = Math.min(maxHp, hp + Math.max(0, maxHp - before));
}

export function gainItem(state: RunState, item: ItemDefinition): void {
  holdItems(state, [...state.items, item]);
  settleGain(state);
  state.emit?.({ type: 'itemGained', item: item.id });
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
