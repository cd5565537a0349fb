import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '@game/catalog';
import { Lab, moduleLoader, readExperiment, runPlan, versionsOf, writeExperiment } from '@game/lab';
import type { Experiment, ExperimentSetup, Plan } from '@game/lab';
import { describe, expect, test } from 'vitest';
import { HEAD, workspace } from './game.ts';

const lab = new Lab(moduleLoader(GAMES));

const strike = {
  ...({ kind: 'patch', patch: 'cards:strike', in: 'cards' } as const),
  ...{ name: 'cards/cards:strike.effects.0.amount', path: 'effects.0.amount', from: 6 },
};
const frail = { ...HEAD, patches: [{ target: 'cards:ironclad', set: { maxHp: 30 } }] };
const scenario = { fight: 'enemies:jaw_worm' };
const setup: ExperimentSetup = {
  ...{ game: 'cards', bot: 'random', seed: '7' },
  packs: [{ file: 'frail.json', data: frail }],
  fight: { name: 'Jaw Worm', scenario, options: {} },
  options: { character: 'cards:ironclad' },
  edits: [{ ...strike, to: 3 }],
};
const targets = {
  targets: [{ name: 'Worm', bot: 'random', scenario, min: 0.8 }],
  parameters: [{ patch: 'strike', path: 'effects.0.amount', min: 1, max: 12 }],
};
const JOBS = {
  sim: { runs: 20 },
  compare: { runs: 20 },
  rank: { runs: 100, kind: 'potions' },
  check: { targets, mostRuns: 40 },
  sweep: { runs: 10, axes: [{ parameter: strike, min: 2, max: 3 }] },
  tune: { targets, mostRuns: 40, trials: 2 },
};

/** As the web Lab exports it. */
async function exported(type: keyof typeof JOBS = 'sim', watch = {}) {
  const plan = { type, setup, job: JOBS[type] } as Plan;
  const result = await runPlan(lab, plan, watch);
  const head = { name: 'Mine', date: '2030-01-31', versions: versionsOf(await lab.game(setup)) };
  return JSON.parse(JSON.stringify(writeExperiment({ ...plan, ...head, result } as Experiment)));
}

const rerun = (file: unknown, flags: string[] = [], files = {}) => {
  const { game, cwd } = workspace({ 'e.json': file, ...files });
  return game(['rerun', 'e.json', '--workers', '1', ...flags]).then((ran) => ({ ...ran, cwd }));
};

describe('game rerun', () => {
  test.each(Object.keys(JOBS) as (keyof typeof JOBS)[])(
    'a %s gives its stored result, and its file is read back whole',
    async (type) => {
      const file = await exported(type);
      expect(writeExperiment(readExperiment(file))).toEqual(file);
      const { code, out, err } = await rerun(file);
      expect(out, err).toContain('The result matches the one stored in "Mine".');
      expect(code).toBe(0);
    },
  );

  test.each(['sim', 'check'] as const)(
    'a %s under another pack says what differs',
    async (type) => {
      const tough = {
        ...HEAD,
        id: 'tough',
        requires: { enemies: '*' },
        patches: [{ target: 'enemies:jaw_worm', set: { hp: 400 } }],
      };
      const flags = ['--pack', 'tough.json', '--json'];
      const { code, json } = await rerun(await exported(type), flags, { 'tough.json': tough });
      expect([code, json().matches]).toEqual([1, false]);
      expect(json().differences).toContainEqual(
        expect.objectContaining({
          name: type === 'sim' ? 'winRate' : 'Worm',
          now: expect.stringMatching(/^0\.0%/),
        }),
      );
      expect(json().versions).toEqual([
        { name: 'pack tough', stored: null, now: expect.any(String) },
      ]);
    },
  );

  test('the edits and the packs in the file are what is played', async () => {
    const file = await exported();
    for (const without of [{ edits: [] }, { packs: [] }]) {
      const { code, out } = await rerun({ ...file, setup: { ...file.setup, ...without } });
      expect(out).toMatch(/The result differs.*\n {2}digest: /);
      expect(code).toBe(1);
    }
  });

  test('one that was stopped early is played, and is not called a match', async () => {
    const { code, out } = await rerun(await exported('sweep', { signal: { aborted: true } }));
    expect(out).toContain('stopped early');
    expect(code).toBe(1);
  });

  const MARKS = `import { writeFileSync } from 'node:fs';
    writeFileSync(new URL('ran', import.meta.url), '');
    export default () => ({});`;

  test.each([
    ['game', { game: './code.mjs' }, {}],
    ['bot', { bot: './code.mjs' }, {}],
    ['pack', { packs: [{ file: './code.mjs' }] }, {}],
    ['target’s bot', {}, { targets: { targets: [{ name: 'x', bot: './code.mjs', min: 0 }] } }],
  ])('the file cannot have code run as its %s', async (_, inSetup, inJob) => {
    const file = await exported('check');
    const changed = {
      ...file,
      setup: { ...file.setup, ...inSetup },
      job: { ...file.job, ...inJob },
    };
    const { code, err, cwd } = await rerun(changed, [], { 'code.mjs': MARKS });
    expect([code, existsSync(join(cwd, 'ran'))]).toEqual([2, false]);
    expect(err).toContain('code.mjs');
  });

  test('a code pack is played once the user names it', async () => {
    const file = await exported();
    const named = { ...file, setup: { ...file.setup, packs: [{ file: 'frail.js' }] } };
    const files = { 'mine.mjs': `export default ${JSON.stringify(frail)};` };
    expect((await rerun(named, ['--pack', 'mine.mjs'], files)).code).toBe(0);
  });

  test('a bad file gets a clear error', async () => {
    const file = await exported();
    for (const [bad, message] of [
      [frail, 'This is not an experiment'],
      [{ ...file, format: 2 }, 'later release'],
      [{ ...file, type: 'simm' }, 'Did you mean "sim"'],
      [{ ...file, job: { runs: 0 } }, 'job.runs'],
      [{ ...file, result: { ...file.result, ci95: 'wide' } }, 'result.ci95'],
      [{ ...file, setup: { ...file.setup, game: 'rpg' } }, 'is for the game "cards"'],
    ] as const) {
      const { code, err } = await rerun(bad);
      expect(err).toContain(message);
      expect(code).toBe(2);
    }
  });
});
