import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { short, type Figure } from '../figure.ts';
import { median, Rounds } from '../measure.ts';
import { RUNS_PER_WORKER, simSpeed } from './game.ts';

async function bareSpeed(count: number): Promise<number> {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('bare-worker.js', import.meta.url)),
  );
  const answers = (): Promise<number[][]> =>
    Promise.all(workers.map((worker) => once(worker, 'message')));
  await answers();
  const start = performance.now();
  for (const worker of workers) worker.postMessage(RUNS_PER_WORKER);
  const actions = (await answers()).flat().reduce((sum, each) => sum + each);
  return (actions * 1000) / (performance.now() - start);
}

export async function threads(): Promise<Figure[]> {
  const rounds = await Rounds.of(
    {
      one: () => simSpeed(1),
      two: () => simSpeed(2),
      bareOne: () => bareSpeed(1),
      bareTwo: () => bareSpeed(2),
    },
    'actions/s',
    3,
  );
  const [ours, bare] = [rounds.ratio('two', 'one').value, rounds.ratio('bareTwo', 'bareOne').value];
  const shares = rounds.readings.map(
    ({ one, two, bareOne, bareTwo }) => two / one / (bareTwo / bareOne),
  );
  return [
    {
      name: 'Scaling on two threads, to two bare workers',
      value: 100 * median(shares),
      unit: '%',
      detail: `${short(ours)}× to ${short(bare)}×`,
      atLeast: 85,
    },
  ];
}
