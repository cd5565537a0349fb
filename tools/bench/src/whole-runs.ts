import { GAMES } from '@game/catalog';
import { setupOf } from '@game/lab';
import { simulate } from '@game/sim';
import type { Figure } from './figure.ts';

const WARM_UP_MS = 6000;
const MEASURE_MS = 6000;

export async function wholeRuns(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [id, entry] of Object.entries(GAMES)) {
    const game = await entry.load([]);
    for (const bot of ['random', 'greedy', 'search'].filter((name) => name in game.bots)) {
      const setup = setupOf(game, { bot, options: {} });
      const runs = setup.rotation?.length ?? 1;
      let seed = 0;
      const speed = (milliseconds: number): number => {
        const [start, firstSeed] = [performance.now(), seed];
        while (performance.now() - start < milliseconds) simulate({ ...setup, runs, seed: seed++ });
        return ((seed - firstSeed) * runs * 1000) / (performance.now() - start);
      };
      speed(bot === 'random' ? WARM_UP_MS / 10 : WARM_UP_MS);
      figures.push({
        name: `Whole runs of ${id}, by ${bot}`,
        value: speed(MEASURE_MS),
        unit: 'runs/s',
      });
    }
  }
  return figures;
}
