import type { ModifierStep } from '@game/kernel';
import { cap } from '@game/kernel/engine';
import type { StatName } from '../content/terms.ts';
import type { RunState } from './state.ts';

const CRIT_DAMAGE = 1.5;

export function baseStat({ drill, content }: RunState, stat: StatName): number {
  return (
    drill?.stats[stat] ??
    (stat === 'maxHp' ? content.rules.maxHp : stat === 'critDamage' ? CRIT_DAMAGE : 0)
  );
}

/** With what the run has gained, and before any modifier. */
export function unmodifiedStat(state: RunState, stat: StatName, steps?: ModifierStep[]): number {
  let value = baseStat(state, stat);
  for (const id of ['gains', 'waveGains'] as const) {
    const by = state[id][stat] ?? 0;
    value = cap(value + by);
    if (by !== 0)
      steps?.push({ stat, source: { section: 'run', id }, operation: 'add', by, result: value });
  }
  return value;
}
