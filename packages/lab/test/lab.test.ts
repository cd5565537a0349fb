import { createRandom, Document, loadGame, type Engine, type GameModule } from '@game/kernel';
import { readTargets } from '@game/sim';
import { describe, expect, test } from 'vitest';
import {
  Lab,
  moduleLoader,
  overridesOf,
  summarizeCheck,
  summarizeSim,
  toCsv,
} from '../src/index.ts';

interface Options {
  readonly odds?: number;
  readonly add?: { readonly charms: readonly string[] };
}

/** One flip, won `odds` times in 100, and always with a charm. */
function coin(usual = 50) {
  const start = (seed: string, { odds = usual, add }: Options) => {
    let roll: number | undefined;
    const won = () => add !== undefined || roll! < odds;
    return {
      actions: () => (roll === undefined ? ['flip'] : []),
      apply: () => (
        (roll = createRandom(seed, 'coin').between(0, 99)),
        { ok: true, revealed: true }
      ),
      outcome: () => (roll === undefined ? 'ongoing' : won() ? 'victory' : 'defeat'),
      metrics: () => ({ odds }),
    };
  };
  return { game: 'coin', mode: 'run', rulesVersion: 1, packs: [], start } as unknown as Engine;
}

const TARGETS = {
  budget: 400,
  targets: [{ name: 'Kind', min: 0.7, max: 0.9 }],
  parameters: [{ option: 'odds', min: 0, max: 100, step: 5 }],
};
const FULL = {
  engine: coin(),
  options: { odds: 50 },
  batch: { runs: 40 },
  targets: () => TARGETS,
  pieces: () => [{ id: 'coin:clover', kind: 'charms' }],
};

const labOf = (module: GameModule) => new Lab(moduleLoader({ coin: module }));
const request = { game: 'coin', seed: 1 };

describe('a module with only an engine', () => {
  const lab = labOf({ engine: coin() });

  test('is simulated by the random bot, and compared under other options', async () => {
    expect(await lab.sim(request)).toMatchObject({ bot: 'random', runs: 1000 });
    const change = { options: { odds: 100 } };
    const { after, winRate } = await lab.compare({ ...request, runs: 50, change });
    expect([after.winRate, winRate.clear]).toEqual([1, true]);
  });

  test('plays a scenario that gives start options', async () => {
    const scenario = { file: 'sure.json', data: { options: { odds: 100 } } };
    expect((await lab.sim({ ...request, scenario, runs: 20 })).wins).toBe(20);
  });

  const tuning = (parameter: object) =>
    lab.tune({
      ...request,
      targets: readTargets({ ...TARGETS, parameters: [{ min: 0, max: 9, ...parameter }] }),
    });
  const adding = readTargets({ targets: [{ name: 'Any', adding: { kind: 'charms' }, max: 1 }] });

  test.each([
    ['has no targets', () => lab.check(request)],
    ['has nothing to add', () => lab.check({ ...request, targets: adding })],
    ['has nothing to add or remove', () => lab.compare({ ...request, add: ['clover'] })],
    ['takes no packs', () => lab.sim({ ...request, packs: [{ file: 'a.json', data: {} }] })],
    ['has no definitions to patch', () => tuning({ patch: 'clover', path: 'luck' })],
    ['has no rules to set', () => tuning({ rule: 'luck' })],
  ])('says that it %s', async (words, job) => {
    await expect(job()).rejects.toThrow(words);
  });
});

test('a function and an entry are given the packs, in order', async () => {
  const load = (packs: readonly unknown[]) => ({
    engine: coin((Document.of(packs.at(-1)).data as Options).odds),
  });
  const packs = [0, 100].map((odds) => ({ file: `${odds}.json`, data: { odds } }));
  for (const module of [load, { id: 'coin', load }])
    expect((await labOf(module).sim({ ...request, packs, runs: 20 })).wins).toBe(20);
});

test('an edited rule set extends the game’s own first one', async () => {
  const choices = { rules: [{ value: 'house', name: 'House' }] };
  const game = await loadGame({ engine: coin(), choices, ruleSet: () => ({ odds: 50 }) });
  const edit = { name: 'odds', kind: 'rule', path: 'odds', from: 50, to: 60 } as const;
  expect(overridesOf(game, {}, [edit])).toEqual({ rules: { extends: 'house', odds: 60 } });
});

describe('a module with more', () => {
  const lab = labOf(FULL);

  test('has a piece measured, over its own number of runs', async () => {
    const { after } = await lab.compare({ ...request, add: ['clover'] });
    expect(after).toMatchObject({ runs: 40, wins: 40 });
  });

  test('is checked and tuned by its own targets', async () => {
    const failed = await lab.check(request);
    expect(summarizeCheck(failed, 'en', { file: 'coin' })).toMatchObject({
      ok: false,
      headlines: ['0 passed, 1 failed, 0 inconclusive'],
    });
    const { outcome, options } = await lab.tune(request);
    expect(outcome).toBe('met');
    expect((await lab.check({ ...request, options, seed: 2 })).verdict).toBe('pass');
  });

  test('is swept over a number, on the seeds of a simulation', async () => {
    const parameter = { name: 'odds', kind: 'option', path: 'odds', from: 50 } as const;
    const axes = [{ parameter, min: 10, max: 90 }];
    const { values, points } = await lab.sweep({ ...request, runs: 40, axes });
    expect(values).toEqual([[10, 20, 30, 40, 50, 60, 70, 80, 90]]);
    expect(points.map(({ report }) => report.metrics.odds!.mean)).toEqual(values[0]);
    expect(points[4]!.report.digest).toBe((await lab.sim(request)).digest);
  });

  test('is reported with singulars and plurals', async () => {
    const title = async (runs: number) =>
      summarizeSim(await lab.sim({ ...request, runs }), 'en').title;
    expect([await title(1), await title(1200)]).toEqual([
      'coin run, random bot, 1 run, seed 1',
      'coin run, random bot, 1200 runs, seed 1',
    ]);
  });

  test('is reported in the language asked for', async () => {
    const csv = await toCsv(summarizeSim(await lab.sim(request), 'zh'));
    expect(csv).toMatch(/^项目,估计值,.*\nwinRate,0\.\d+,.*\nodds,50,/);
  });
});
