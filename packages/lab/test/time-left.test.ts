import { expect, test } from 'vitest';
import { timeLeft } from '../src/time-left.ts';

test('the time left follows the recent pace, once quick runs give way to slow ones', () => {
  const left = timeLeft(0);
  expect(left(1000, 0, 10_100)).toBeUndefined();
  expect(left(10_000, 10_000, 10_100)).toBeCloseTo(0.1);
  left(20_000, 10_010, 10_100);
  expect(left(30_000, 10_020, 10_100)).toBe(80);
});
