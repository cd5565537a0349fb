import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workspace } from './game.ts';

const GAMES = fileURLToPath(new URL('../../../packages/sim/test/table-games.ts', import.meta.url));
const files = {
  'kuhn.js': `import { kuhn, equilibrium } from ${JSON.stringify(GAMES)};
const deck = ['plain', 'marked', '<b>'].map((value) => ({ value, name: value }));
export default { engine: kuhn, bots: { equilibrium }, choices: { deck } };`,
  'folding.js': `export default () => 'p';`,
  'targets.json': {
    bots: ['equilibrium', 'random'],
    targets: [{ name: 'Skill pays', metric: 'bots.equilibrium.mean', min: 0 }],
  },
};
const run = (line: string) => workspace(files).game([...line.split(' '), '--game', './kuhn.js']);

test('sim reports each seat, each bot and the draws', async () => {
  const report = (await run('sim --bots mcts:20,./folding.js --runs 200 --json')).json();
  const standing = {
    winRate: expect.any(Number),
    ci95: expect.any(Array),
    mean: expect.any(Number),
  };
  expect(report).toMatchObject({
    seats: [standing, standing],
    drawRate: 0,
    bots: { './folding.js': standing },
  });
  expect(report.bots['mcts:20'].mean).toBeGreaterThan(0);
  expect((await run('sim --runs 20')).out).toMatch(/Seat 0 won .*\nSeat 1 won .*\nDrawn: 0.0%/);
});

test('a targets file names the bots', async () => {
  expect(await run('check targets.json')).toMatchObject({ code: 0 });
  expect(await run('check targets.json --bots random,equilibrium')).toMatchObject({ code: 0 });
});

test('matchups find the marked deck, from either seat', async () => {
  const { names, matrix } = (
    await run('matchups --of deck --bot equilibrium --runs 200 --json')
  ).json();
  expect(names).toEqual(['plain', 'marked', '<b>']);
  expect([matrix[0][0], matrix[1][0].winRate, matrix[0][1].winRate]).toEqual([null, 1, 0]);
  expect(matrix[0][2].ci95).toEqual([
    expect.toSatisfy((low) => low < 0.5),
    expect.toSatisfy((high) => high > 0.5),
  ]);
  const { out } = await run('matchups --of deck --runs 20 --html');
  expect(out).toContain('class="heat"');
  expect(out).not.toContain('<b>');
  expect((await run('matchups --bots random,equilibrium --runs 20')).out).toMatch(
    /^equilibrium +\d+\.\d% ±/m,
  );
});

test('a page says that runs broke', async () => {
  const { game } = workspace({ ...files, 'cheat.js': `export default () => 'cheat';` });
  const { code, out } = await game([
    'sim',
    '--game',
    './kuhn.js',
    '--bots',
    './cheat.js,random',
    '--runs',
    '4',
    '--html',
  ]);
  expect([code, out.includes('runs broke')]).toEqual([1, true]);
});

test.each([
  ['sim --bots random,random,random', '2 seats'],
  ['sim --bots random,mtcs', 'Did you mean "mcts"?'],
  ['matchups --of dek', 'Did you mean "deck"?'],
])('refuses %s', async (line, message) => {
  expect(await run(line)).toMatchObject({ code: 2, err: expect.stringContaining(message) });
});
