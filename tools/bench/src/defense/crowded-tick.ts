import type { Comparison } from '../comparison.ts';
import { allPairsTick } from './all-pairs.ts';
import { crowdedField } from './crowd.ts';

const TICKS_PER_SLICE = 20;
/** The enemies creep nearer, so the field is set back before it has changed much. */
const SLICES_PER_FIELD = 60;

export function crowdedTick(): Comparison {
  const start = crowdedField();
  const { enemies, shots } = start.frame();
  const baseline = allPairsTick(start.frame());
  let game = start;
  let slices = 0;
  const ours = (): number => {
    if (slices++ % SLICES_PER_FIELD === 0) game = start.clone();
    game.apply({ type: 'advance', ticks: TICKS_PER_SLICE });
    return TICKS_PER_SLICE;
  };
  return {
    title: `A defense tick with ${enemies.count} enemies and ${shots.count} shots, a third of them homing`,
    unit: 'ticks',
    baseline: { name: 'All pairs', work: () => (baseline() >= 0 ? 1 : 0) },
    contenders: [{ name: 'Triptych', work: ours, target: 20 }],
  };
}
