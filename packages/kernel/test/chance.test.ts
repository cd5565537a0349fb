import alea from 'seedrandom/lib/alea.js';
import { describe, expect, it } from 'vitest';
import { createRandom, type Random } from '../src/index.ts';
import { readInput, Streams } from '../src/engine.ts';
import { throughJson } from './helpers.ts';

const take = (random: Random, count: number) => Array.from({ length: count }, () => random.next());

/** Chi-squared of pairs on a 4 × 4 grid. Independent even pairs exceed 37.7 once in 1,000 times. */
function clumping(pairs: (index: number) => [number, number]): number {
  const cells = Array<number>(16).fill(0);
  for (let index = 0; index < 8000; index++) {
    const [x, y] = pairs(index);
    cells[Math.floor(x * 4) * 4 + Math.floor(y * 4)]!++;
  }
  return cells.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
}

function shares(draw: () => string | number): Record<string, number> {
  const found: Record<string, number> = {};
  for (let i = 0; i < 30_000; i++) {
    const key = draw();
    found[key] = (found[key] ?? 0) + 1 / 30_000;
  }
  return found;
}

const about = (share: number): unknown => expect.closeTo(share, 1.7);

describe('streams', () => {
  it('repeat for one seed, as a number or as text', () => {
    expect(take(new Streams(1).get('a'), 5)).toEqual(take(new Streams('1').get('a'), 5));
  });

  it('do not move one another', () => {
    const busy = new Streams(1);
    take(busy.get('other'), 100);
    expect(take(busy.get('a'), 5)).toEqual(take(new Streams(1).get('a'), 5));
  });

  it('of one seed do not predict one another', () => {
    const first = (seed: number, name: string) => new Streams(seed).get(name).next();
    expect(clumping((seed) => [first(seed, 'map'), first(seed, 'rewards')])).toBeLessThan(37.7);
    expect(clumping((seed) => [first(seed, 'a1'), first(seed, 'a2')])).toBeLessThan(37.7);
  });

  it('of neighbouring seeds do not predict one another', () => {
    const first = (seed: number) => new Streams(seed).get('map').next();
    expect(clumping((n) => [first(2 * n), first(2 * n + 1)])).toBeLessThan(37.7);
    const [one, two] = [createRandom(1, 'map'), createRandom(2, 'map')];
    expect(clumping(() => [one.next(), two.next()])).toBeLessThan(37.7);
  });

  it('keep the seed and the name apart', () => {
    expect(createRandom('ab', 'c').next()).not.toBe(createRandom('a', 'bc').next());
  });

  it('go on alike after a clone or a save', () => {
    const streams = new Streams('seed');
    take(streams.get('used'), 1000);
    const copies = [streams.clone(), readInput(Streams.field, throughJson(streams.save()))];
    for (const name of ['used', 'unused']) {
      const coming = take(streams.get(name), 5);
      for (const copy of copies) expect(take(copy.get(name), 5)).toEqual(coming);
    }
  });

  it('draw nothing where there is one possible result', () => {
    const streams = new Streams(1);
    const random = streams.get('a');
    expect([random.between(4, 4), random.pick([5]), random.weighted([0, 6, 0], Number)]).toEqual([
      4, 5, 6,
    ]);
    expect(streams.draws).toBe(0);
    random.between(1, 2);
    expect(streams.draws).toBe(1);
  });
});

describe('a draw', () => {
  it('between two numbers includes both', () => {
    const random = createRandom(1, 'a');
    expect(shares(() => random.between(3, 6))).toEqual({
      3: about(0.25),
      4: about(0.25),
      5: about(0.25),
      6: about(0.25),
    });
  });

  it('by weight follows the weights, and never gives one of 0', () => {
    const random = createRandom(1, 'a');
    expect(shares(() => random.weighted([1, 0, 3], Number))).toEqual({
      1: about(0.25),
      3: about(0.75),
    });
  });

  it('of an order gives each order alike', () => {
    const random = createRandom(1, 'a');
    const orders = shares(() => {
      const items = ['a', 'b', 'c'];
      random.shuffle(items);
      return items.join('');
    });
    expect(Object.values(orders)).toEqual(Array(6).fill(about(1 / 6)));
  });
});

it('draws what the reference Alea draws from the same state', () => {
  for (let seed = 0; seed < 50; seed++) {
    const streams = new Streams(seed);
    take(streams.get('dice'), seed);
    const [s0, s1, s2, c] = streams.save().streams.dice!;
    const reference = alea('', {
      state: { s0: s0 / 2 ** 32, s1: s1 / 2 ** 32, s2: s2 / 2 ** 32, c },
    });
    expect(take(streams.clone().get('dice'), 200)).toEqual(Array.from({ length: 200 }, reference));
  }
});

it.each([0, -0, 7, 10, 99, 100, 1_000_000_007, 2 ** 31 - 1, 2 ** 31, -5, 1.5, 1e21])(
  'the seed %d is the same as its text',
  (seed) => {
    expect(take(createRandom(seed, 'dice'), 3)).toEqual(
      take(createRandom(String(seed), 'dice'), 3),
    );
  },
);
