import { Playback } from '@game/kernel';
import { expect, it } from 'vitest';
import { simulate, type Batch } from '../src/index.ts';
import { coinEngine, type Coin, type Odds } from './coin-game.ts';

const BATCH: Batch<Coin, Odds> = {
  engine: coinEngine,
  options: { win: 0.5 },
  bot: () => 'flip',
  runs: 120,
  seed: 1,
};

it('gives run i the options of turn i mod n, across blocks', () => {
  const rotation = [{ win: 0 }, { win: 0 }, { win: 1 }];
  const wins = (runs: number) => simulate({ ...BATCH, rotation, runs }).wins;
  expect([1, 2, 3, 50, 51, 120].map(wins)).toEqual([0, 0, 1, 16, 17, 40]);
});

it.each([[[]], [[{}, { crash: 0 }]]])('keeps the digest where %j changes nothing', (rotation) => {
  expect(simulate({ ...BATCH, rotation })).toEqual(simulate(BATCH));
});

it('records a broken run with the options that it had', () => {
  const { faults } = simulate({ ...BATCH, rotation: [{}, { crash: 1 }] });
  expect(faults.first.map(({ run }) => run)).toEqual([1, 3, 5, 7, 9]);
  const { replay } = faults.first[0]!;
  expect(replay!.options).toEqual({ win: 0.5, crash: 1 });
  expect(new Playback(coinEngine, replay).divergence).toMatchObject({ action: 1 });
});
