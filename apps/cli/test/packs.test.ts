import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caseFile, HEAD, workspace } from './game.ts';

const PACK = {
  ...HEAD,
  cards: [{ id: 'poke', name: 'Poke', type: 'attack', cost: 0, upgrade: { name: 'Prod' } }],
};
const CODE = `export default () => (${JSON.stringify(PACK)});`;
const list = (pack: string) => ['pack', 'list', '--json', '--pack', pack];

test('pack list counts each kind, with upgrades apart from cards', async () => {
  const packs = (await workspace().game(list(caseFile('packs/frost.json')))).json();
  expect(packs.map(({ id }: { id: string }) => id)).toEqual([
    'cards',
    'enemies',
    'frost',
    'defense',
    'rpg',
  ]);
  expect(packs[2]).toMatchObject({
    version: '1.0.0',
    game: 'cards',
    counts: { cards: 5, upgrades: 0, statuses: 5, relics: 1, enemies: 0 },
  });
});

test('pack show prints the rules that players read, in their language', async () => {
  const { game } = workspace();
  const show = ['pack', 'show', caseFile('packs/frost.json')];
  expect((await game(show)).out).toMatch(/frost:.*\n {2}Deal \d+ damage/);
  expect((await game([...show, '--lang', 'zh'])).out).toMatch(/造成/);
});

test.each([
  ['a file', 'mine.json', { 'mine.json': PACK }],
  ['a folder', 'mine', { 'mine/pack.yaml': PACK }],
  ['a module', 'mine.mjs', { 'mine.mjs': CODE }],
  [
    'a data package',
    '@me/mine',
    {
      'node_modules/@me/mine/package.json': { triptych: { pack: 'a/b.json' } },
      'node_modules/@me/mine/a/b.json': PACK,
    },
  ],
])('a pack loads from %s', async (_kind, flag, files) => {
  expect((await workspace(files).game(list(flag))).json().at(2)).toMatchObject({
    id: 'mine',
    counts: { cards: 1, upgrades: 1 },
  });
});

test('a data package runs no code, even if it names a module', async () => {
  const { game, cwd, write } = workspace({
    'mine/package.json': { main: 'i.mjs', triptych: { pack: 'i.mjs' } },
  });
  write(
    'mine/i.mjs',
    `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(join(cwd, 'ran'))}, ''); ${CODE}`,
  );
  expect((await game(list('mine'))).code).toBe(2);
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});

test('a package cannot name a file outside itself', async () => {
  const { game } = workspace({
    'mine/package.json': { triptych: { pack: '../other.json' } },
    'other.json': PACK,
  });
  expect(await game(list('mine'))).toMatchObject({
    code: 2,
    err: expect.stringContaining('outside the package'),
  });
});

test("a pack's problems come together, each with its line and a suggested fix", async () => {
  const yaml = [
    'format: 1',
    'id: mine',
    'version: 1.0.0',
    'game: cards',
    'cards:',
    '  - id: a',
    '    name: A',
    '    type: atack',
    '    cots: 1',
  ];
  const { code, out, err } = await workspace({ 'mine.yaml': yaml.join('\n') }).game(
    list('mine.yaml'),
  );
  expect([code, out]).toEqual([2, '']);
  expect(err.trim().split('\n').sort()).toEqual([
    'mine.yaml:8: cards[0].type: "atack" is not one of the choices. Did you mean "attack"?',
    'mine.yaml:9: cards[0].cots: Unknown field "cots". Did you mean "cost"?',
  ]);
});

test("a pack's control codes never reach the terminal", async () => {
  const pack = { ...HEAD, patches: [{ target: 'strike', set: { name: '\x1b[2J\x9b31mStrike' } }] };
  const { out } = await workspace({ 'mine.json': pack }).game(
    ['play', 'cards', '--pack', 'mine.json', '--seed', '1'],
    'd',
  );
  expect(out).toContain('31mStrike');
  expect([out.includes('\x1b'), out.includes('\x9b')]).toEqual([false, false]);
});

test('a pack in a code page needs --encoding, even to be checked', async () => {
  const text = JSON.stringify({ ...HEAD, patches: [{ target: 'strike', set: { name: 'Épée' } }] });
  const { game } = workspace({ 'mine.json': Buffer.from(text, 'latin1') });
  expect(await game(['pack', 'check', 'mine.json', '--static'])).toMatchObject({
    code: 2,
    err: expect.stringContaining('--encoding'),
  });
  const flags = ['--pack', 'mine.json', '--encoding', 'windows-1252'];
  const { out } = await game(['play', 'cards', '--seed', '1', ...flags], 'd');
  expect(out).toContain('Épée');
  expect(out).toContain(`game play cards ${flags.join(' ')}`);
});
