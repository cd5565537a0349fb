import { InputError, localize, Seat } from '@game/kernel';
import { expect, test } from 'vitest';
import type { Pack } from '../src/authoring/pack.ts';
import { cardsModule, loadContent, type CardGame, type Run } from '../src/index.ts';

type Body = Omit<Pack, 'format' | 'id' | 'version' | 'game'>;

const packOf = (body: Body, id = 'core'): Pack => ({
  format: 2,
  game: 'cards',
  id,
  version: '1.0.0',
  ...body,
});
const foe = (id: string, hp: number, more = {}) => ({
  id,
  name: id,
  hp,
  moves: { bite: { effects: [{ type: 'damage', amount: 2 } as const] } },
  ...more,
});
const hit = {
  id: 'hit',
  name: 'Hit',
  type: 'attack',
  cost: 1,
  effects: [{ type: 'damage', amount: 6 }],
} as const;
const hero = { id: 'hero', name: 'Hero', deck: Array<string>(8).fill('hit') };
const SMALLEST: Body = { cards: [hit], characters: [hero], enemies: [foe('rat', 10)] };
const load = (body: Body, ...added: Pack[]) =>
  cardsModule.load(added, [packOf({ ...SMALLEST, ...body })]);

function play(game: CardGame, bot = 'greedy', seed = 1): Run {
  const run = game.engines.run.start(seed, {});
  const seat = new Seat(run, seed);
  while (run.outcome() === 'ongoing') run.apply(seat.ask(game.bots[bot]!));
  return run;
}

function roomsOnMaps(body: Body): string[] {
  const { run } = load(body).engines;
  const nodes = Array.from({ length: 20 }, (_, seed) => run.start(seed, {}).view().map).flat(2);
  return [...new Set(nodes.map(({ room }) => room.replace('_defaults:', '')))].sort();
}

function problemsOf(body: Body): InputError['problems'] {
  try {
    cardsModule.load([], [packOf(body)]);
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
  return [];
}

const acts = [
  { id: 'one', name: 'One', rows: 3 },
  { id: 'two', name: 'Two', rows: 4 },
];
const well = { id: 'well', name: 'Well', weight: 20, effects: [] };

test.each<[string, Body]>([
  ['a card, a character and an enemy', {}],
  ['no card to offer', { cards: [{ ...hit, rarity: 'starter' }] }],
  ['only a boss', { enemies: [foe('king', 20, { tier: 'boss' })] }],
  ['an encounter but no act', { encounters: [{ id: 'pair', enemies: ['rat', 'rat'] }] }],
  ['acts but no rooms', { acts }],
  ['a room but no act', { rooms: [well] }],
  ['only a top room', { rooms: [{ ...well, weight: 0, rows: [-1] }] }],
])('a game with %s is played to a win', (_name, body) => {
  const run = play(load(body));
  expect(run.outcome()).toBe('victory');
  expect(run.view().battles.length).toBeGreaterThan(0);
});

test.each(['random', 'search'])('the %s bot finishes the smallest game', (bot) => {
  expect(play(load({}), bot).view().rooms.at(-1)).toBe('_defaults:boss');
});

test('the map has only rooms that hold something', () => {
  expect(roomsOnMaps({})).toEqual(['battle', 'boss', 'rest', 'shop']);
  const full = roomsOnMaps({
    enemies: [foe('rat', 10), foe('ogre', 30, { tier: 'elite' })],
    relics: [{ id: 'ring', name: 'Ring' }],
    events: [{ id: 'fog', name: 'Fog', effects: [] }],
  });
  expect(full).toEqual(['battle', 'boss', 'elite', 'event', 'rest', 'shop', 'treasure']);
});

test('a room joins the basic ones, or replaces the one with its ID', () => {
  const rooms = [well, { ...well, id: 'shop' }];
  expect(roomsOnMaps({ rooms })).toEqual(['battle', 'boss', 'core:shop', 'core:well', 'rest']);
});

test('a game with acts and a whole map gets no basics', () => {
  const { packs } = load({ acts, rooms: [{ ...well, rows: [-1] }] });
  expect(packs.map(({ id }) => id)).toEqual(['core']);
});

test('a pack that requires the basics can patch them', () => {
  const patches = [{ target: '_defaults:act', set: { rows: 9 } }];
  const game = load({}, packOf({ requires: { _defaults: '*' }, patches }, 'mod'));
  expect(game.engines.run.start(1, {}).view().map).toHaveLength(9);
});

test('without tiers, the lightest enemy comes first and the heaviest is the boss', () => {
  const { battles } = play(load({ enemies: [foe('ogre', 30), foe('rat', 10)] })).view();
  expect([battles[0]?.enemies, battles.at(-1)?.enemies]).toEqual([['core:rat'], ['core:ogre']]);
});

test('a battle tells its encounter', () => {
  const game = load({ encounters: [{ id: 'pair', enemies: ['rat', 'rat'] }] });
  expect(game.engines.run.start(1, {}).view().encounter).toBe('core:pair');
});

test('the basics are named in the language of the player', () => {
  expect(localize(load({}).content.rooms.get('_defaults:shop' as never).name, 'zh')).toBe('商店');
});

test('a translation pack translates the basics, which are not among the content’s own texts', () => {
  const { content } = load({ translations: { eo: { 'basics.rooms.shop': { Shop: 'Vendejo' } } } });
  expect(localize(content.rooms.get('_defaults:shop' as never).name, 'eo')).toBe('Vendejo');
  expect(content.texts.filter(({ owner }) => owner.startsWith('_defaults:'))).toEqual([]);
});

test('all that is missing is named at once, with lines to add', () => {
  const problems = problemsOf({});
  expect(problems.map(({ message }) => message)).toEqual([
    'The game has no card.',
    'The game has no character.',
    'The game has no enemy.',
  ]);
  expect(problems.every(({ example }) => example)).toBe(true);
  const body = { characters: [{ ...hero, deck: [] }], enemies: [foe('rat', 9, { act: 'one' })] };
  expect(problemsOf({ ...SMALLEST, ...body, acts }).map(({ message }) => message)).toEqual([
    'The deck of core:hero is empty.',
    'No enemy can be met in core:two.',
  ]);
});

test('single battles still take cards alone', () => {
  expect(loadContent([packOf({ cards: [hit] })]).rooms.all).toEqual([]);
});
