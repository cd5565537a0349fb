import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Moments } from '../src/statistics/moments.ts';
import { studentT, wilson, Z95 } from '../src/statistics/intervals.ts';

function momentsOf(values: readonly number[]): Moments {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  return moments;
}

describe('the Wilson interval', () => {
  it.each([
    [50, 100, 0.4038, 0.5962],
    [81, 263, 0.2553, 0.3662],
    [1, 29, 0.0061, 0.1718],
    [0, 20, 0, 0.1611],
    [20, 20, 0.8389, 1],
    [0, 0, 0, 1],
  ])('of %i in %i is from %f to %f', (wins, runs, low, high) => {
    expect(wilson(wins, runs)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
  });

  it('holds the rate, and stays within 0 and 1', () => {
    const property = fc.property(fc.nat(1e6), fc.integer({ min: 1, max: 1e6 }), (some, runs) => {
      const wins = some % (runs + 1);
      const [low, high] = wilson(wins, runs);
      const line = [0, low, wins / runs, high, 1];
      expect(line).toEqual(line.toSorted((a, b) => a - b));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('moments', () => {
  it('give the mean and the sample standard deviation', () => {
    const { mean, sd } = momentsOf([2, 4, 4, 4, 5, 5, 7, 9]);
    expect([mean, sd]).toEqual([5, expect.closeTo(Math.sqrt(32 / 7), 12)]);
  });

  it('give one value no spread', () => {
    expect(momentsOf([3]).sd).toBe(0);
  });

  it('keep a small spread around a large mean', () => {
    expect(momentsOf([1e12 + 1, 1e12 + 2, 1e12 + 3]).sd).toBeCloseTo(1, 6);
  });
});

it.each([
  [Z95, 2, 4.303],
  [Z95, 5, 2.571],
  [Z95, 29, 2.045],
  [2.807034, 29, 3.038],
])("Student's t for z = %f at %i degrees is within 1%% of %f", (z, degrees, printed) => {
  expect(Math.abs(studentT(z, degrees) / printed - 1)).toBeLessThan(0.01);
});
