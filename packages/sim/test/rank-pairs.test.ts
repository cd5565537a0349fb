/** @module-tag slow */
import { expect, test } from 'vitest';
import { rank } from '../src/index.ts';
import { adding, charmed, plainCharms } from './charm-game.ts';
import { covers, shareOf } from './coin-game.ts';

const pieces = plainCharms(70);
const effects = Object.fromEntries(pieces.map(({ id }, at) => [id, ((at % 5) - 2) * 0.02]));
const ranked = (extra: number, seed: number) => {
  const odds = (held: readonly string[]) =>
    adding(0.35, effects)(held) + (held.includes('plain2') && held.includes('plain7') ? extra : 0);
  return rank({ ...charmed(odds, true), pieces, runs: 5000, seed });
};

test('a moderate pair among 70 pieces usually comes first', { timeout: 300_000 }, async () => {
  const isFirst = async (seed: number) =>
    (await ranked(0.3, seed)).pairs[0]?.ids.join() === 'plain2,plain7';
  const share = await shareOf(20, isFirst);
  expect(share).toBeGreaterThanOrEqual(0.7);
});

test(
  'following up lucky pairs makes few clear, and the single intervals still hold',
  { timeout: 300_000 },
  async () => {
    let held = 0;
    const anyClear = async (seed: number) => {
      const { items, pairs } = await ranked(0, seed);
      held += items.filter(({ id, ci95 }) => covers(ci95, effects[id]!)).length;
      return pairs.some(({ clear }) => clear);
    };
    const share = await shareOf(20, anyClear);
    expect(share).toBeLessThanOrEqual(0.05);
    expect(held / 20 / 70).toBeGreaterThan(0.93);
  },
);
