import type { Defense } from '@game/realtime-defense';
import type { Figure } from '../figure.ts';
import { Rounds, speedOf } from '../measure.ts';
import { allPairsTick, rbushTick } from './baselines.ts';
import { crowdedField } from './crowd.ts';

const TICKS_PER_SLICE = 20;
/** The enemies creep nearer, so the field is set back before it has changed much. */
const SLICES_PER_FIELD = 60;

function ticking(start: Defense): () => number {
  let game = start;
  let slices = 0;
  return () => {
    if (slices++ % SLICES_PER_FIELD === 0) game = start.clone();
    game.apply({ type: 'advance', ticks: TICKS_PER_SLICE });
    return TICKS_PER_SLICE;
  };
}

export async function crowdedTick(): Promise<Figure[]> {
  const field = crowdedField();
  const counted = (tick: () => number) => (): number => (tick() >= 0 ? 1 : 0);
  const rounds = await Rounds.of(
    {
      pairs: speedOf(counted(allPairsTick(field.frame()))),
      ours: speedOf(ticking(field)),
      tree: speedOf(counted(rbushTick(field.frame()))),
      tenth: speedOf(ticking(crowdedField(0.1))),
    },
    'ticks/s',
  );
  return [
    { name: 'Crowded tick, to testing all pairs', ...rounds.ratio('ours', 'pairs'), atLeast: 40 },
    {
      name: 'Crowded tick, to rebuilding an rbush tree',
      ...rounds.ratio('ours', 'tree'),
      atLeast: 4,
    },
    {
      name: 'Time of a tick with 7,000 entities, to 700',
      ...rounds.ratio('tenth', 'ours'),
      atMost: 12,
    },
  ];
}
