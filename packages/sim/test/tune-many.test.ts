import type { Engine, Game } from '@game/kernel';
import { Streams } from '@game/kernel/engine';
import { expect, test } from 'vitest';
import { tune, type TargetSpec } from '../src/index.ts';
import type { Parameter, Values } from '../src/tuning/parameter.ts';
import { Coin, coinEngine } from './coin-game.ts';

type Figures = (values: Values) => Record<string, number>;

/** A game whose metrics are these figures, each off by up to `noise`. */
function tuned(parameters: Parameter[], figures: Figures, specs: TargetSpec[], noise = 0) {
  const targets = (values: Values) => {
    const start = (seed: string | number): Game => {
      const luck = new Streams(seed).get('noise');
      const noisy = Object.entries(figures(values)).map(([name, value]) => [
        name,
        value + noise * (2 * luck.next() - 1),
      ]);
      return Object.assign(new Coin({ win: 1 }, new Streams(seed)), {
        metrics: () => Object.fromEntries(noisy),
      });
    };
    const setup = { engine: { ...coinEngine, start } as Engine, options: {}, bot: () => 'flip' };
    return specs.map((spec) => ({ ...spec, setup }));
  };
  return tune({ parameters, targets, seed: 1, budget: 200 });
}

const PAIRS = [0, 1, 2, 3, 4, 5];
const band = (name: string, min?: number, max?: number) => ({ name, metric: name, min, max });
const number = (name: string, more?: Partial<Parameter>) => ({
  name,
  from: 50,
  min: 0,
  max: 100,
  ...more,
});

test.each([
  { name: 'whole numbers', of: (a: number, b: number) => a + b },
  { name: 'noisy figures', of: (a: number, b: number) => a + b, noise: 0.5 },
  { name: 'fractions', of: (a: number, b: number) => a + b, more: { step: 0.25 } },
  { name: 'uneven ranges', of: (a: number, b: number) => a + b, more: { min: 20, max: 400 } },
  { name: 'a weighted sum', of: (a: number, b: number) => (2 * a + 3 * b) / 2.5 },
  { name: 'a product', of: (a: number, b: number) => (a * b) / 25, more: { step: 0.1 } },
])('opens a gap in six pairs that must keep their sums: $name', async ({ of, noise, more }) => {
  const report = await tuned(
    PAIRS.flatMap((n) => [number(`a${n}`, more), number(`b${n}`, more)]),
    (values) =>
      Object.fromEntries(
        PAIRS.flatMap((n) => {
          const [a, b] = [values[`a${n}`]!, values[`b${n}`]!];
          return [
            [`sum${n}`, of(a, b)],
            [`gap${n}`, a - b],
          ];
        }),
      ),
    PAIRS.flatMap((n) => [band(`sum${n}`, 99.5, 100.5), band(`gap${n}`, 30)]),
    noise,
  );
  expect(report).toMatchObject({ outcome: 'met', outOfTrials: false, conflicts: [] });
  for (const n of PAIRS) expect(report.values[`a${n}`]! - report.values[`b${n}`]!).toBeLessThan(34);
});

test('leaves no sum of fractions just past its bound', async () => {
  const tenths = { min: 0, max: 1, step: 0.1 };
  const report = await tuned(
    [number('a', { ...tenths, from: 0.1, min: 0.1 }), number('b', { ...tenths, from: 0.9 })],
    ({ a, b }) => ({ sum: a! + b! }),
    [band('sum', undefined, 0.3)],
  );
  expect(report).toMatchObject({ outcome: 'met', values: { a: 0.1, b: 0.1 } });
});

test('says which targets pull against each other, and which is out of reach', async () => {
  const report = await tuned(
    ['a', 'b', 'c', 'd'].map((name) => number(name)),
    ({ a, b, c, d }) => ({ a: a!, b: b!, sum: a! + b!, c: c!, d: d! }),
    [band('a', 70), band('c', 60), band('b', 70), band('sum', 0, 120), band('d', 150)],
  );
  expect(report).toMatchObject({ outcome: 'unreachable', values: { c: 60, d: 100 } });
  expect(report.conflicts).toEqual([['d'], ['a', 'b', 'sum']]);
});
