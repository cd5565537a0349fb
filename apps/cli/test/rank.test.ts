import { expect, test } from 'vitest';
import { HEAD, workspace } from './game.ts';

const card = (id: string, more: object) => ({
  id,
  name: id,
  type: 'skill',
  rarity: 'rare',
  cost: 0,
  innate: true,
  ...more,
});
const gain = (status: string) => ({ type: 'status', status, stacks: 1, target: 'self' });
const smite = { type: 'loseHp', amount: 9999, target: 'allOpponents' };
const PLANTED = {
  ...HEAD,
  format: 2,
  statuses: [{ id: 'lit', name: 'Lit', positive: true }],
  cards: [
    card('smite', { effects: [smite] }),
    card('hex', { effects: [{ type: 'loseHp', amount: 9999, target: 'self' }] }),
    card('match', { effects: [gain('lit')] }),
    card('keg', {
      effects: [
        { type: 'if', when: { value: 'stacks', status: 'lit', of: 'self' }, effects: [smite] },
      ],
    }),
  ],
};
const FIGHT = {
  game: 'cards',
  player: { hp: 20 },
  deck: ['strike', 'strike', 'strike', 'defend', 'defend', 'defend'],
  // It grows stronger, so that no deck can block for ever.
  enemies: [{ hp: 50, moves: [[{ type: 'damage', amount: 12 }, gain('strength')]] }],
};
const files = { 'planted.json': PLANTED, 'fight.json': FIGHT };
const rank = [
  'rank',
  'fight.json',
  '--pack',
  'planted.json',
  '--bot',
  'random',
  '--rarity',
  'rare',
];

test('finds a card that is far too strong, a harmful one, and two that are worthless apart', async () => {
  const ranked = await workspace(files).game([...rank, '--runs', '8000', '--json']);
  const { runs, items, pairs } = ranked.json();
  expect([ranked.code, runs]).toEqual([0, 8000]);
  expect(items[0]).toMatchObject({ id: 'mine:smite', rarity: 'rare', price: 120 });
  expect(items.at(-1)).toMatchObject({
    id: 'mine:hex',
    ci95: [expect.anything(), expect.toSatisfy((high) => high < 0)],
  });
  expect(pairs[0]).toMatchObject({ ids: ['mine:match', 'mine:keg'], clear: true });
});

test('plots the effects in a table and on a page', async () => {
  const { game } = workspace(files);
  expect((await game([...rank, '--runs', '600'])).out).toMatch(
    /^smite .* rare +120 +strong +│ +─*●/m,
  );
  const { out } = await game([...rank, '--runs', '600', '--html']);
  expect(out).toMatch(/<td>smite<.*<circle/);
  expect(out).toContain('<h2>Pairs</h2>');
});

test.each(['relics', 'potions'])('ranks %s by a metric of whole runs', async (kind) => {
  const flags = [
    '--kind',
    kind,
    '--rarity',
    'rare',
    '--bot',
    'random',
    '--metric',
    'floor',
    '--runs',
    '200',
  ];
  const { code, json } = await workspace().game(['rank', 'cards', ...flags, '--json']);
  expect(code).toBe(0);
  expect(json().items[0]).toMatchObject({
    kind,
    price: expect.any(Number),
    effect: expect.any(Number),
  });
});

test.each([
  [['--kind', 'card'], 'Did you mean "cards"?'],
  [['--character', 'ironcld'], 'ironclad'],
  [['--runs', '20'], 'Cannot rank'],
])('refuses %j', async (flags, message) => {
  expect(await workspace().game(['rank', 'cards', ...flags])).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
});

test('a check says before it starts that its budget is too small', async () => {
  const targets = [{ name: 'Fair', scenario: FIGHT, min: 0.6, max: 0.7 }];
  const { game } = workspace({ 't.json': { game: 'cards', bot: 'random', budget: 50, targets } });
  expect((await game(['check', 't.json'])).err).toMatch(
    /budget of 50 runs is too small .*"Fair".* About 1,?400/,
  );
});
