import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { HEAD, workspace } from './game.ts';

const BEAR = {
  ...HEAD,
  enemies: [
    {
      id: 'bear',
      name: 'Bear',
      hp: 300,
      moves: { maul: { name: 'Maul', effects: [{ type: 'damage', amount: 12 }] } },
      behaviour: [{ type: 'cycle', moves: ['maul'] }],
    },
  ],
};
const deck = [
  'strike',
  'strike',
  'strike',
  'strike',
  'strike',
  'defend',
  'defend',
  'defend',
  'bash',
];
const FIGHT = { game: 'cards', deck, enemies: [{ id: 'bear' }] };
const fair = { name: 'A fair fight', min: 0.4, max: 0.8 };
const hp = { patch: 'bear', path: 'hp', min: 20, max: 300 };
const TARGETS = {
  game: 'cards',
  bot: 'random',
  scenario: 'fight.json',
  budget: 600,
  targets: [fair],
  parameters: [hp],
};

const FLAKY = {
  'flaky.mjs': `export default ({ actions, random }) => random.next() < 0.1 ? {} : actions[0];`,
};

function lab(targets: object = {}, files: object = {}) {
  const { game, cwd, start } = workspace({
    'bear.json': BEAR,
    'lab/fight.json': FIGHT,
    'lab/targets.json': { ...TARGETS, ...targets },
    ...files,
  });
  const words = (line: string) => [...line.split(' '), '--pack', 'bear.json'];
  return {
    cwd,
    game,
    run: (line: string) => game(words(line)),
    start: (line: string) => start(words(line)),
  };
}

describe('game check', () => {
  const hopeless = { name: 'Hopeless', max: 0.5 };
  const easy = { ...FIGHT, enemies: [{ id: 'bear', hp: 1 }] };

  test.each([
    ['passes', { targets: [hopeless] }, 0, 0, 'pass'],
    ['fails', { targets: [fair] }, 1, 1, 'FAIL'],
    ['is inconclusive', { targets: [hopeless, { name: 'Never', max: 0 }] }, 1, 0, 'inconclusive'],
    [
      'measures nothing',
      { targets: [{ ...fair, metric: 'turns', onlyWins: true }] },
      1,
      1,
      'not measured',
    ],
    [
      'has broken runs',
      { targets: [{ ...fair, max: 1 }], scenario: easy, bot: './flaky.mjs' },
      1,
      1,
      'runs broke',
    ],
    ['names no metric', { targets: [{ ...fair, metric: 'turn' }] }, 2, 2, 'Did you mean "turns"?'],
  ])('a target that %s', async (_, changes, plain, lenient, words) => {
    const { run } = lab({ budget: 40, ...changes }, FLAKY);
    const { code, out, err } = await run('check lab/targets.json --allow-code');
    expect([code, out + err]).toEqual([plain, expect.stringContaining(words)]);
    expect((await run('check lab/targets.json --allow-code --allow-inconclusive')).code).toBe(
      lenient,
    );
  });

  test.each([
    ['origin.hours', 1, 'no run reported'],
    ['orign.hours', 2, 'Did you mean "origin.hours"?'],
  ])('tells a realm that no campaign reached from a mistake: %s', async (metric, code, words) => {
    const targets = [{ name: 'Hours', metric, min: 1 }];
    const options = { detailed: true, patience: 1 };
    const { game } = workspace({
      't.json': { game: 'rpg', bot: 'random', budget: 2, options, targets },
    });
    expect(await game(['check', 't.json'])).toMatchObject({
      code,
      err: expect.stringContaining(words),
    });
  });
});

describe("a game's own targets", () => {
  const some = ['--only', 'ironclad, random', '--budget', '5', '--json'];

  test('are checked by its ID, as their file is', async () => {
    const { game } = workspace();
    const file = new URL('../../../packages/content-cards/targets.yaml', import.meta.url);
    const own = (await game(['check', 'cards', ...some])).json();
    expect(own).toEqual((await game(['check', fileURLToPath(file), ...some])).json());
    expect(own.targets).toMatchObject([{ name: 'ironclad, random', runs: 5 }]);
  });

  test.each(['check', 'tune cards --game ./mine.js'])('game %s names none', async (line) => {
    const { code, err } = await workspace().game(line.split(' '));
    expect([code, err]).toEqual([2, expect.stringContaining('Name one set of targets.')]);
  });
});

describe('game tune', () => {
  test.each([
    ['runs break', { targets: [{ name: 'Any', min: 0 }], bot: './flaky.mjs' }],
    ['nothing is measured', { targets: [{ ...fair, metric: 'turns', onlyWins: true }] }],
  ])('fails and writes nothing while %s', async (_, changes) => {
    const { run, cwd } = lab({ budget: 40, parameters: [{ ...hp, min: 298 }], ...changes }, FLAKY);
    const { code, out } = await run('tune lab/targets.json --out mended --allow-code');
    expect([code, out]).toEqual([1, expect.stringContaining('No values were found')]);
    expect(existsSync(join(cwd, 'mended/pack.json'))).toBe(false);
  });

  test(
    'restores a broken enemy, with a pack that passes on other seeds',
    { tags: 'slow' },
    async () => {
      const { run } = lab();
      expect(await run('check lab/targets.json')).toMatchObject({
        code: 1,
        out: expect.stringContaining('FAIL'),
      });
      const tuned = await run('tune lab/targets.json --out mended');
      expect([tuned.code, tuned.out]).toEqual([0, expect.stringMatching(/bear\.hp: 300 → \d+/)]);
      const checked = await run('check lab/targets.json --pack mended --seed other --json');
      expect([checked.code, checked.json().verdict]).toEqual([0, 'pass']);
    },
  );

  test('says when the bounds allow no answer, and writes nothing', async () => {
    const { run, cwd } = lab({ parameters: [{ ...hp, min: 250 }] });
    const { code, out } = await run('tune lab/targets.json --out mended');
    expect([code, out]).toEqual([1, expect.stringContaining('Not reachable')]);
    expect(existsSync(join(cwd, 'mended/pack.json'))).toBe(false);
  });

  test('leaves an earlier result alone', async () => {
    const { run, cwd } = lab({}, { 'mended/pack.json': 'mine' });
    expect(await run('tune lab/targets.json --out mended')).toMatchObject({
      code: 2,
      err: expect.stringContaining('exists already'),
    });
    expect(readFileSync(join(cwd, 'mended/pack.json'), 'utf8')).toBe('mine');
  });

  test('writes a rule set that --rules takes', { tags: 'slow' }, async () => {
    const { game } = lab({
      game: 'rpg',
      bot: 'greedy',
      budget: 120,
      options: { rules: 'classic' },
      scenario: { hero: { level: 5 }, fights: [[{ type: 'normal' }]] },
      targets: [{ name: 'Rounds', metric: 'rounds', min: 6, max: 12 }],
      parameters: [{ rule: 'enemyTypes.normal.hp', min: 1, max: 8, step: 0.1 }],
    });
    expect((await game(['check', 'lab/targets.json'])).code).toBe(1);
    expect((await game(['tune', 'lab/targets.json', '--out', 'mended'])).code).toBe(0);
    const checked = await game([
      'check',
      'lab/targets.json',
      '--rules',
      'mended/rules.json',
      '--json',
    ]);
    expect(checked.json().verdict).toBe('pass');
  });

  test.each([
    [{ parameters: [{ ...hp, patch: 'baer' }] }, 'Did you mean "bear"?'],
    [{ parameters: [{ ...hp, path: 'hps' }] }, 'Did you mean "hp"?'],
    [{ parameters: [{ ...hp, path: 'name' }] }, 'which is no number'],
    [{ parameters: [{ rule: 'a', min: 1, max: 2 }] }, 'there is no "a"'],
    [{ parameters: [] }, 'nothing to tune'],
    [{ targets: [{ ...fair, min: 60, max: 70 }] }, 'targets[0]: A win rate is at most 1.'],
    [{ targets: [{ ...fair, metric: 'turn' }] }, 'Did you mean "turns"?'],
    [{ scenario: 'none.json' }, 'no such file'],
    [{ game: undefined }, 'which game'],
    [{ bot: 'gredy' }, 'Did you mean "greedy"?'],
  ])('refuses %j', async (changes, message) => {
    const { code, err } = await lab(changes).run('tune lab/targets.json');
    expect([code, err]).toEqual([2, expect.stringContaining(message)]);
  });
});

describe('game compare', () => {
  const patch = (hp: number) => ({
    'change.json': {
      ...HEAD,
      id: 'change',
      requires: { mine: '*' },
      patches: [{ target: 'bear', set: { hp } }],
    },
  });
  const line = 'compare lab/fight.json --bot random --runs 100 --with-pack change.json';

  test('finds no difference in a pack that changes nothing', async () => {
    const { out } = await lab({}, patch(300)).run(line);
    expect([out.includes('no clear difference'), /higher|lower/.test(out)]).toEqual([true, false]);
  });

  test('measures one that does', async () => {
    const { winRate } = (await lab({}, patch(20)).run(`${line} --json`)).json();
    expect(winRate).toMatchObject({ difference: 1, clear: true });
  });
});

describe('a report', () => {
  const named = (name: string) => lab({ targets: [{ ...fair, name }] });

  test('keeps a name from becoming a formula in CSV', async () => {
    const { out } = await named('=1+1').run('check lab/targets.json --csv');
    expect(out.split('\n')[1]).toMatch(/^"'=1\+1",0,0,0\.\d+,/);
  });

  test('keeps a name from becoming markup in a page, which loads nothing', async () => {
    const { out } = await named('<script src=x>').run('check lab/targets.json --html');
    expect([
      out.includes('&#60;script'),
      out.includes('<svg'),
      /<(script|link|img)/.test(out),
    ]).toEqual([true, true, false]);
  });

  test('keeps control codes from the terminal', async () => {
    const { out } = await named('Be\x1b[2Jar').run('check lab/targets.json');
    expect([out.includes('Be'), out.includes('\x1b')]).toEqual([true, false]);
  });

  test('is partial after Ctrl-C, which is no pass', async () => {
    const running = lab({ targets: [{ name: 'Never', max: 0 }], budget: 1e9 }).start(
      'check lab/targets.json',
    );
    setTimeout(running.interrupt, 50);
    expect([await running.exit, running.printed.out]).toEqual([
      1,
      expect.stringContaining('Partial'),
    ]);
  });
});

test("an outlier's replay verifies", async () => {
  const { run, cwd, game } = lab();
  const { metrics } = (await run('sim lab/fight.json --runs 30 --json')).json();
  const replay = await run(`sim lab/fight.json --replay ${metrics.actions.highest.run}`);
  expect(replay.json().actions).toHaveLength(metrics.actions.highest.value);
  const saved = workspace({ 'run.json': replay.out });
  const args = ['replay', join(saved.cwd, 'run.json'), '--pack', join(cwd, 'bear.json')];
  expect((await game(args)).code).toBe(0);
});

describe('whole runs', () => {
  const sim = ['sim', 'cards', '--bot', 'random', '--runs', '20'];

  test('say where they end, and have tables that own up to only correlating', async () => {
    const { game } = workspace();
    expect((await game(sim)).out).toMatch(/Lost runs end at floors \d+ \(\d/);
    expect((await game([...sim, '--table', 'cards'])).out).toMatch(
      /cards:strike[^]*only correlates/,
    );
    expect((await game([...sim, '--table', 'floors', '--csv'])).out).toMatch(/^floors,.*\n1,0,/);
    expect((await game([...sim, '--html'])).out).toContain('<summary>enemies</summary>');
  });

  test('keep their report when a table is mistyped', async () => {
    expect(await workspace().game([...sim, '--table', 'card'])).toMatchObject({
      code: 2,
      out: expect.stringContaining('Digest'),
      err: expect.stringContaining('Did you mean "cards"?'),
    });
  });

  const SMITE = {
    ...HEAD,
    cards: [
      {
        id: 'smite',
        name: 'Smite',
        type: 'attack',
        rarity: 'common',
        cost: 0,
        innate: true,
        effects: [{ type: 'loseHp', amount: 9999, target: 'allOpponents' }],
      },
    ],
  };

  test('measure the worth of a card by adding or removing it', async () => {
    const { game } = workspace({ 'smite.json': SMITE });
    const compared = async (...change: string[]) =>
      (
        await game(['compare', ...sim.slice(1), '--pack', 'smite.json', '--json', ...change])
      ).json();
    expect((await compared('--add', 'smite')).metrics.floor).toMatchObject({
      clear: true,
      ci95: [expect.toSatisfy((low) => low > 10), expect.anything()],
    });
    const { before, after } = await compared('--remove', 'strike');
    expect(before.metrics.cards.lowest.value - after.metrics.cards.lowest.value).toBeGreaterThan(2);
  });

  test('fail a target for added cards on the one that is too strong', async () => {
    const targets = [{ name: 'Added', adding: { kind: 'cards' }, min: -0.2, max: 0.2 }];
    const { game } = workspace({
      'smite.json': SMITE,
      't.json': { game: 'cards', bot: 'random', budget: 120, targets },
    });
    const check = (...words: string[]) =>
      game([
        'check',
        't.json',
        '--pack',
        'smite.json',
        '--json',
        ...words.flatMap((word) => ['--only', word]),
      ]);
    expect((await check('SMITE', ': bash')).json().targets).toMatchObject([
      { name: 'Added: bash', verdict: 'pass' },
      { name: 'Added: smite', verdict: 'fail' },
    ]);
    expect(await check('nothing so named')).toMatchObject({
      code: 2,
      err: expect.stringContaining('--only'),
    });
  });
});
