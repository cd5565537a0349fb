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

function gainStep(stat: StatName, id: string, by: number, result: number): ModifierStep {
  return { stat, source: { section: 'run', id }, operation: 'add', by, result };
}

/** With what the run has gained, and before any modifier. */
export function unmodifiedStat(state: RunState, stat: StatName, steps?: ModifierStep[]): number {
  const [run, wave] = [state.gains[stat] ?? 0, state.waveGains[stat] ?? 0];
  const lasting = cap(baseStat(state, stat) + run);
  const value = cap(lasting + wave);
  if (run !== 0) steps?.push(gainStep(stat, 'gains', run, lasting));
  if (wave !== 0) steps?.push(gainStep(stat, 'waveGains', wave, value));
  return value;
}
