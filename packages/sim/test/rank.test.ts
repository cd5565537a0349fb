import { describe, expect, test } from 'vitest';
import { check, inProcess, rank, type Executor, type Ranking } from '../src/index.ts';
import { adding, charm, charmed, plainCharms } from './charm-game.ts';
import { covers, shareOf } from './coin-game.ts';

const itemOf = ({ items }: Ranking, id: string) => items.find((item) => item.id === id)!;

describe('a ranking', () => {
  const pieces = [
    ...plainCharms(20),
    ...['strong', 'harmful', 'lock', 'key'].map((id) => charm(id)),
  ];
  const planted = charmed((held) => {
    const together = held.includes('lock') && held.includes('key') ? 0.4 : 0;
    return adding(0.3, { strong: 0.3, harmful: -0.2 })(held) + together;
  }, true);

  test('finds the strong piece, the harmful one, and two that are worthless apart', async () => {
    const ranking = await rank({ ...planted, pieces, runs: 8000, seed: 1 });
    expect([ranking.runs, ranking.items[0]?.id, ranking.items.at(-1)?.id]).toEqual([
      8000,
      'strong',
      'harmful',
    ]);
    expect(ranking.pairs.filter(({ clear }) => clear)).toMatchObject([{ ids: ['lock', 'key'] }]);
    expect(covers(ranking.pairs[0]!.ci95, 0.4)).toBe(true);
    expect(ranking.pairsTested).toBe((24 * 23) / 2);
    for (const id of ['lock', 'key']) expect(covers(itemOf(ranking, id).ci95, 0)).toBe(true);
  });

  test('takes no piece that always wins for the partner of a harmful one', async () => {
    const setup = charmed((held) =>
      held.includes('strong') ? 1 : held.includes('harmful') ? 0 : 0.5,
    );
    const { pairs } = await rank({ ...setup, pieces, runs: 8000, seed: 1 });
    expect(pairs.filter(({ clear }) => clear)).toEqual([]);
  });

  test('gives runs fewer pieces if they would all be won', async () => {
    const setup = charmed((held) => (held.length > 0 ? 1 : 0.3));
    const { items, perRun } = await rank({ ...setup, pieces, runs: 3000, seed: 1 });
    expect(perRun).toBeLessThan(1);
    for (const { ci95 } of items) expect(ci95![0]).toBeGreaterThan(0.15);
  });

  test('seldom gives a run more than it has slots for', async () => {
    const setup = charmed((held) => 0.3 + 0.3 * Number(held.slice(0, 3).includes('strong')));
    const few = pieces.map((piece) => ({ ...piece, slots: 3 }));
    expect(
      covers(
        itemOf(await rank({ ...setup, pieces: few, runs: 4000, seed: 1 }), 'strong').ci95,
        0.3,
      ),
    ).toBe(true);
  });

  test('gives a piece only to runs with its own options, and others to all', async () => {
    const held = new Set<string>();
    const setup = charmed(
      (ids, { side }) => (
        ids.forEach((id) => held.add(`${side} ${id}`)),
        side === 'red' ? 0.2 : 0.7
      ),
    );
    const own = ['red', 'blue'].map((side) => charm(side, { options: { side } }));
    const rotation = [{ side: 'red' }, { side: 'blue' }];
    const { items } = await rank({
      ...setup,
      rotation,
      pieces: [...own, charm('any')],
      runs: 600,
      seed: 1,
    });
    expect([...held].sort()).toEqual(['blue any', 'blue blue', 'red any', 'red red']);
    for (const { ci95 } of items) expect(covers(ci95, 0)).toBe(true);
  });

  test('is the same however the runs are shared out', async () => {
    const whole = inProcess(planted);
    const executor: Executor = async function* (span, watch) {
      for (let from = span.from; from < span.to; from += 7)
        yield* whole(
          JSON.parse(JSON.stringify({ ...span, from, to: Math.min(span.to, from + 7) })),
          watch,
        );
    };
    const batch = { ...planted, pieces, runs: 900, seed: 1 };
    expect(await rank({ ...batch, executor })).toEqual(await rank(batch));
  });

  test('counts a broken run as a fault, with a replay that holds its pieces', async () => {
    const ranking = await rank({
      ...planted,
      pieces: [...pieces, charm('cursed')],
      runs: 400,
      seed: 1,
    });
    expect(ranking.faults.count).toBeGreaterThan(20);
    expect(JSON.stringify(ranking.faults.first[0]?.replay)).toContain('cursed');
    expect(itemOf(ranking, 'cursed')).toMatchObject({ effect: null, ci95: null });
  });

  test.each([0, 30, 700])('stopped after %i runs, says so', async (after) => {
    const signal = { aborted: after === 0 };
    const onProgress = (played: number) => void (signal.aborted ||= played >= after);
    const ranking = await rank({ ...planted, pieces, runs: 5000, seed: 1 }, { signal, onProgress });
    expect([ranking.partial, ranking.items.length]).toEqual([true, 24]);
  });

  test.each([
    [{ pieces: [] }, 'nothing to rank'],
    [{ pieces: plainCharms(1001), runs: 9000 }, 'at most 1000 pieces'],
    [{ runs: 50 }, 'Play from 100'],
    [{ runs: 1e9 }, 'to 2000000'],
    [{ metric: 'rol' }, 'Did you mean "roll"?'],
  ])('refuses bad input %#', async (change, message) => {
    await expect(rank({ ...planted, pieces, runs: 500, seed: 1, ...change })).rejects.toThrow(
      message,
    );
  });
});

describe.each([
  { name: 'a few pieces', count: 3, runs: 200, batches: 100, base: 0.4 },
  { name: 'many pieces', count: 30, runs: 1200, batches: 15, base: 0.4 },
  { name: 'rare wins', count: 20, runs: 800, batches: 15, base: 0.02 },
])('with $name', ({ count, runs, batches, base }) => {
  test.each([false, true])(
    'intervals hold the known effects, and no pair is clear (own luck: %s)',
    async (ownLuck) => {
      const pieces = plainCharms(count);
      const effects = Object.fromEntries(
        pieces.map(({ id }, at) => [id, [0, 0.01, base / 8][at % 3]!]),
      );
      let [held, falsePairs] = [0, 0];
      for (let seed = 0; seed < batches; seed++) {
        const { items, pairs } = await rank({
          ...charmed(adding(base, effects), ownLuck),
          pieces,
          runs,
          seed,
        });
        held += items.filter(({ id, ci95 }) => covers(ci95, effects[id]!)).length;
        if (pairs.some(({ clear }) => clear)) falsePairs++;
      }
      expect(held / batches / count).toBeGreaterThan(0.93);
      expect(falsePairs / batches).toBeLessThanOrEqual(0.05);
    },
  );
});

test('targets that add pieces share one batch', async () => {
  const setup = charmed(adding(0.3, { plain0: 0.25 }), true);
  const targets = plainCharms(20).map((piece) => ({
    name: piece.id,
    setup,
    piece,
    min: -0.1,
    max: 0.1,
  }));
  let played = 0;
  const report = await check(
    { targets, seed: 1, budget: 800 },
    { onProgress: (runs) => (played = runs) },
  );
  expect(report.targets.map(({ verdict }) => verdict)).toEqual(['fail', ...Array(19).fill('pass')]);
  expect(played).toBeLessThan(20 * 800 * 0.3);
});

test('later runs of a check go to the pieces that are still in doubt', async () => {
  const setup = charmed(adding(0.3, { plain0: 0.08 }), true);
  const targets = plainCharms(40).map((piece) => ({
    name: piece.id,
    setup,
    piece,
    min: -0.1,
    max: 0.1,
  }));
  let played = 0;
  const report = await check(
    { targets, seed: 1, budget: 16_000 },
    { onProgress: (runs) => (played = runs) },
  );
  const [doubtful, ...others] = report.targets.map(({ runs }) => runs);
  expect(report.verdict).toBe('pass');
  expect(doubtful).toBeGreaterThan(2 * Math.max(...others.slice(0, 10)));
  expect(played).toBeLessThan((40 * doubtful!) / 4 / 2);
});

test('a piece just outside its band seldom passes, however the runs are focused', async () => {
  const setup = charmed(adding(0.3, { plain0: 0.101, plain1: 0.08, plain2: -0.08 }), true);
  const targets = plainCharms(6).map((piece) => ({
    name: piece.id,
    setup,
    piece,
    min: -0.1,
    max: 0.1,
  }));
  const passes = async (seed: number) =>
    (await check({ targets, seed, budget: 500 })).targets[0]?.verdict === 'pass';
  expect(await shareOf(60, passes)).toBeLessThanOrEqual(0.05);
});
