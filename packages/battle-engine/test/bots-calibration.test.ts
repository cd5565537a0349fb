import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { apply, block, damage, gain, type Pack } from '../src/authoring/index.ts';
import { cardRatings, relicRating } from '../src/bots/ratings.ts';
import { ridge } from '../src/bots/regression.ts';
import { sandboxOf } from '../src/bots/sandbox.ts';
import { cardProfiles } from '../src/bots/status-worth.ts';
import { greedyBot, loadContent, runEngine, searchBot, type Battle } from '../src/index.ts';
import type { LiveRun } from '../src/run/run.ts';
import { card, copies, on, stage, testPack, type Body } from './stage.ts';

const common = { rarity: 'common', cost: 1 } as const;
const GAME = {
  cards: [
    card('hit', [damage(6)], { rarity: 'starter', cost: 1, upgrade: { effects: [damage(9)] } }),
    card('guard', [block(5)], { rarity: 'starter', cost: 1 }),
    card('jab', [damage(2)], common),
    card('wall', [block(9)], common),
    card('taint', [apply('venom', 3)], common),
  ],
  relics: [{ id: 'shell', name: 'shell', rarity: 'common', hooks: [on('turnStart', block(1))] }],
  characters: [{ id: 'hero', name: 'hero', deck: [...copies(5, 'hit'), ...copies(4, 'guard')] }],
  enemies: [
    {
      id: 'ogre',
      name: 'ogre',
      hp: 110,
      moves: { club: { effects: [damage(8), gain('might', 2)] } },
    },
  ],
  acts: [{ id: 'hill', name: 'hill', rows: 3 }],
  rooms: [{ id: 'path', name: 'path', weight: 1, effects: [] }],
} satisfies Body;

const added = (id: string, body: Body): Pack => ({
  format: 2,
  id,
  version: '1.0.0',
  game: 'cards',
  requires: { t: '*' },
  ...body,
});
const patch = (target: string, set: Record<string, number | string>) =>
  added('edit', { patches: [{ target, set }] });

/** By bare ID, all that the bots know of each card and relic. */
function known(packs: Pack[] = [], game: Body = GAME) {
  const content = loadContent([testPack(game)], packs);
  const { battle } = (runEngine(content).start(1, {}) as LiveRun).state;
  const profiles = cardProfiles(sandboxOf(battle));
  return Object.fromEntries([
    ...content.cards.all.map((each) => [
      each.id.replace(/.*:/, ''),
      { rating: cardRatings(battle)(each), profile: profiles(each) },
    ]),
    ...content.relics.all.map((each) => [
      each.id.replace(/.*:/, ''),
      { rating: relicRating(battle, each) },
    ]),
  ]) as Record<string, { rating: number }>;
}

const stock = known();
const changedIn = (after: typeof stock, before = stock) =>
  Object.keys(after).filter((id) => JSON.stringify(after[id]) !== JSON.stringify(before[id]));

describe('what the bots know of content', () => {
  it('ranks cards by what they do', () => {
    expect(stock.wall!.rating).toBeGreaterThan(stock.guard!.rating);
    expect(stock['hit+']!.rating).toBeGreaterThan(stock.hit!.rating);
    expect(stock.hit!.rating).toBeGreaterThan(stock.jab!.rating);
    expect(stock.shell!.rating).toBeGreaterThan(0);
  });

  it.each([
    ['a starting card', 'guard', 'effects.0.amount', 12, 'guard'],
    ['a drafted card', 'jab', 'effects.0.amount', 20, 'jab'],
    ['a relic', 'shell', 'hooks.0.effects.0.amount', 5, 'shell'],
    ['a status', 'venom', 'hooks.0.effects.0.amount.times', 4, 'taint'],
  ])('rises for %s that a pack improves, and for nothing else', (_, target, path, value, id) => {
    const after = known([patch(target, { [path]: value })]);
    expect(changedIn(after)).toEqual([id]);
    expect(after[id]!.rating).toBeGreaterThan(stock[id]!.rating + 2);
  });

  it('rises steadily as a number does', () => {
    const curve = [2, 4, 6, 8, 10, 12].map(
      (amount) => known([patch('jab', { 'effects.0.amount': amount })]).jab!.rating,
    );
    expect(curve).toEqual(curve.toSorted((a, b) => a - b));
    expect(curve[5]).toBeGreaterThan(curve[0]!);
  });

  it.each([
    ['a name', patch('hit', { name: 'Blow' })],
    ['an enemy', patch('ogre', { hp: 120 })],
    ['a price', added('edit', { rules: { cardPrice: 10 } })],
  ])('stays as it is when a pack changes %s', (_, pack) => {
    expect(changedIn(known([pack]))).toEqual([]);
  });

  it('does not depend on the order in which content is written', () => {
    const reordered = { ...GAME, cards: GAME.cards.toReversed() };
    expect(changedIn(known([], reordered))).toEqual([]);
  });

  const more = added('more', {
    cards: [card('gem', [damage(25)], common), card('dud', [damage(1)], common)],
  });

  it('takes in new cards, and keeps to what it knew of the others', () => {
    const after = known([more]);
    expect(changedIn(after)).toEqual(['gem', 'dud']);
    expect(after.gem!.rating).toBeGreaterThan(stock.wall!.rating);
    expect(after.dud!.rating).toBeLessThan(stock.hit!.rating);
  });

  it("keeps what it knew of one pack's cards when another changes a number", () => {
    const edit = patch('guard', { 'effects.0.amount': 12 });
    expect(changedIn(known([more, edit]), known([more]))).toEqual(['guard']);
  });

  it('is found afresh for a character that a pack brings', () => {
    const content = loadContent(
      [testPack(GAME)],
      [added('more', { characters: [{ id: 'monk', name: 'monk', deck: copies(9, 'jab') }] })],
    );
    const { battle } = (runEngine(content).start(1, { character: 'monk' }) as LiveRun).state;
    const [hit, jab] = ['t:hit', 't:jab'].map((id) => cardRatings(battle)(content.cards.get(id)));
    expect(hit).toBeGreaterThan(jab!);
    expect(hit).not.toBe(stock.hit!.rating);
  });
});

it('a regression finds effects that add up', () => {
  const truth = [5, -2, 0.5];
  const rows = [[0], [0, 1], [1, 2], [0, 2, 2], [1]].map((features) => ({
    features,
    outcome: features.reduce((sum, each) => sum + truth[each]!, 0),
  }));
  expect([...ridge(rows, [0, 0, 0])]).toEqual(
    truth.map((each): unknown => expect.closeTo(each, 3)),
  );
});

it.each([greedyBot, searchBot])('a bot drops its plan if someone else plays otherwise', (bot) => {
  const cards = [card('hit', [damage(6)], { cost: 3 }), card('poke', [damage(1)], { cost: 1 })];
  const staged = () =>
    stage({ pack: { cards }, draw: ['hit', 'poke', 'poke', ...copies(9, 'hit')] });
  for (const meanwhile of ['nothing', 'poke', 'endTurn']) {
    const fight = staged();
    const seat = new Seat<Battle>(fight.battle, 1);
    seat.ask(bot);
    if (meanwhile === 'poke') fight.play('poke');
    if (meanwhile === 'endTurn') fight.endTurn();
    expect(seat.ask(bot).type).toBe('play');
  }
});
