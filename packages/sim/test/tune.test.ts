import { expect, test } from 'vitest';
import type { Parameter, Values } from '../src/tuning/parameter.ts';
import { tune, type TuneOptions } from '../src/tuning/tune.ts';
import { coin, shareOf, type Coin, type Odds } from './coin-game.ts';

const hp = { name: 'hp', from: 90, min: 0, max: 100 };

function tuning(
  parameters: Parameter[],
  odds: (values: Values) => number,
): TuneOptions<Coin, Odds> {
  const targets = (values: Values) => [
    { name: 'fair', setup: coin(odds(values)), min: 0.5, max: 0.7 },
  ];
  return { parameters, targets, seed: 1, budget: 4000 };
}

test('stops inside the near edge of the band, and confirms that on other seeds', async () => {
  const { outcome, values, before, after } = await tune(tuning([hp], ({ hp }) => 1 - hp! / 100));
  expect([before.verdict, outcome]).toEqual(['fail', 'met']);
  expect(values.hp).toBeGreaterThan(41);
  expect(values.hp).toBeLessThan(50);
  expect(after.seed).not.toBe(before.seed);
});

test.each([3, 31, 62, 86])('finds a narrow slope at %i between two flats', async (at) => {
  const odds = ({ hp }: Values) => Math.max(0, Math.min(1, 0.6 + (at - hp!) * 0.3));
  expect(await tune(tuning([hp], odds))).toMatchObject({ outcome: 'met', values: { hp: at } });
});

test('looks again with more runs if luck picked a value at the edge of the band', async () => {
  const coarse = { ...hp, step: 10 };
  const odds = ({ hp }: Values) => (hp! >= 50 ? 0.512 - (hp! - 50) / 100 : hp === 40 ? 0.665 : 0.9);
  const meets = async (seed: number) =>
    (await tune({ ...tuning([coarse], odds), seed, budget: 3000 })).outcome === 'met';
  expect(await shareOf(20, meets)).toBeGreaterThan(0.85);
});

test('changes nothing if the targets are met', async () => {
  expect(await tune(tuning([hp], () => 0.6))).toMatchObject({
    outcome: 'met',
    changes: [],
    trials: 0,
  });
});

test('prefers the parameter that needs the smallest change, and leaves the others', async () => {
  const parameters = ['weak', 'strong', 'idle'].map((name) => ({
    name,
    from: 0,
    min: 0,
    max: 100,
  }));
  const odds = ({ weak, strong }: Values) => Math.min(1, 0.2 + weak! / 200 + strong! / 50);
  expect((await tune(tuning(parameters, odds))).changes).toMatchObject([{ name: 'strong' }]);
});

test('moves several parameters if no one is enough', async () => {
  const parameters = ['a', 'b'].map((name) => ({ name, from: 0, min: 0, max: 0.4 }));
  const { outcome, changes } = await tune(tuning(parameters, ({ a, b }) => a! + b!));
  expect([outcome, changes.length]).toEqual(['met', 2]);
});

test('says when a target cannot be reached, with the nearest miss', async () => {
  const tuned = await tune(tuning([{ ...hp, min: 70 }], ({ hp }) => 1 - hp! / 100));
  expect(tuned).toMatchObject({ outcome: 'unreachable', values: { hp: 70 }, outOfTrials: false });
});

test('never settles on values that break runs', async () => {
  const targets = ({ hp }: Values) => [
    { name: 'easy', setup: hp! > 80 ? coin(0.1) : hp! > 20 ? coin(0.9, 0.1) : coin(0.9), min: 0.7 },
  ];
  expect((await tune({ parameters: [hp], targets, seed: 1 })).values).toEqual({ hp: 20 });
});

test('meets nothing while every value breaks runs', async () => {
  const targets = () => [{ name: 'easy', setup: coin(0.9, 0.1), min: 0.7 }];
  expect(await tune({ parameters: [hp], targets, seed: 1 })).toMatchObject({
    outcome: 'inconclusive',
    firstFault: expect.stringContaining('mint'),
  });
});

test('remembers a fault that the fresh seeds do not meet', async () => {
  let flips = 0;
  const setup = { ...coin(0.9), bot: () => (++flips === 1 ? ('cheat' as const) : 'flip') };
  const targets = () => [{ name: 'easy', setup, min: 0.7 }];
  expect(await tune({ parameters: [hp], targets, seed: 1, trials: 1 })).toMatchObject({
    outcome: 'inconclusive',
    after: { verdict: 'pass' },
  });
});

test('keeps to its trials', async () => {
  const tuned = await tune({ ...tuning([hp], ({ hp }) => 1 - hp! / 100), trials: 3 });
  expect(tuned).toMatchObject({ trials: 3, outOfTrials: true });
});

test.each([
  [[], 'nothing to tune'],
  [[hp, hp], 'Two parameters'],
  [[{ ...hp, max: 0 }], 'no range'],
  [[{ ...hp, step: 0 }], 'does not fit'],
])('refuses the parameters %j', async (parameters, message) => {
  await expect(tune(tuning(parameters, () => 0))).rejects.toThrow(message);
});
