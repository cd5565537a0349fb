import { expect, test } from 'vitest';
import { valuesFor } from '../src/jobs/sweep-values.ts';

test.each([
  ['a multiplier', 1, 1, 2, true, [1, 1.13, 1.25, 1.38, 1.5, 1.63, 1.75, 1.88, 2]],
  ['a cost', 1, 1, 2, false, [1, 2]],
  ['HP', 60, 40, 82, true, [40, 45, 51, 56, 61, 66, 72, 77, 82]],
  [
    'a narrow range',
    1,
    1,
    1.008,
    true,
    [1, 1.001, 1.002, 1.003, 1.004, 1.005, 1.006, 1.007, 1.008],
  ],
  ['no range', 0.5, 0.5, 0.5, true, [0.5]],
])('the values of a sweep over %s', async (_, from, min, max, fractions, values) => {
  expect(await valuesFor({ min, max }, from, 9, () => Promise.resolve(fractions))).toEqual(values);
});
