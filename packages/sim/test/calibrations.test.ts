import { Calibrations, type Turn } from '@game/kernel';
import { expect, test } from 'vitest';
import { compare, simulate, simulateAsync, type Setup } from '../src/index.ts';
import { answerPage, serveRuns, WebWorkers } from '../src/web.ts';
import { coinEngine, type Coin, type Odds } from './coin-game.ts';

/** Its bot measures something for each set of odds, as a card bot does for each character. */
function setupOf(measured: string[]): Setup<Coin, Odds> {
  const calibrations = new Calibrations();
  const bot = (turn: Turn<Coin>) => {
    const key = JSON.stringify(Reflect.get(turn.sample(0), 'odds'));
    return calibrations.get(key, 'move', () => (measured.push(key), 'flip' as const));
  };
  return {
    engine: coinEngine,
    options: { win: 0.5 },
    rotation: [{ win: 0.2 }, { win: 0.8 }],
    bot: Object.assign(bot, { calibrations }),
  };
}

/** Each has a bot of its own, as each thread has. */
function workers(count: number, measured: string[]) {
  return new WebWorkers<string>(() => {
    const [outside, inside] = [new EventTarget(), new EventTarget()];
    const port = (from: EventTarget, to: EventTarget) => ({
      addEventListener: from.addEventListener.bind(from),
      postMessage: (message: unknown) =>
        void setTimeout(() =>
          to.dispatchEvent(new MessageEvent('message', { data: structuredClone(message) })),
        ),
      terminate() {},
    });
    const setup = setupOf(measured);
    answerPage(
      port(inside, outside),
      serveRuns(() => setup),
    );
    return port(outside, inside);
  }, count);
}

test.each([1, 2, 7])(
  '%i workers measure once between them, and change no result',
  async (count) => {
    const measured: string[] = [];
    const setup = setupOf(measured);
    const executor = workers(count, measured).executor('coin', coinEngine, [], setup);
    const report = await simulateAsync({ ...setup, executor, runs: 200, seed: 1 });
    expect(measured).toHaveLength(2);
    expect(report).toEqual(simulate({ ...setupOf([]), runs: 200, seed: 1 }));
  },
);

test('both sides of a comparison share what is measured', async () => {
  const measured: string[] = [];
  const [setup, pool] = [setupOf(measured), workers(4, measured)];
  const side = (recipe: string) => ({
    ...setup,
    executor: pool.executor(recipe, coinEngine, [], setup),
  });
  await compare({ before: side('before'), after: side('after'), runs: 100, seed: 1 });
  expect(measured).toHaveLength(2);
});

test('what the main thread has measured is not measured again', async () => {
  const measured: string[] = [];
  const setup = setupOf(measured);
  simulate({ ...setup, runs: 2, seed: 1 });
  const executor = workers(3, measured).executor('coin', coinEngine, [], setup);
  await simulateAsync({ ...setup, executor, runs: 50, seed: 1 });
  expect(measured).toHaveLength(2);
});
