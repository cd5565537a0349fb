import { expect, test } from 'vitest';
import { choiceMenus, menuLabel, seatStatus } from '../src/index.ts';

const named = (...values: string[]) => values.map((value) => ({ value, name: value }));
const engine = { seats: 2 } as never;
const game = {
  engine,
  options: { deck: ['red', 'red'], map: 'lake' },
  choices: { deck: named('red', 'blue'), map: named('lake', 'hill') },
};

test('a choice that the module lists by seat is asked for each seat, and any other once', () => {
  const menus = choiceMenus(game);
  expect(menus.map((menu) => menuLabel(menu, menu.option, 'en'))).toEqual([
    'deck, seat 0',
    'deck, seat 1',
    'map',
  ]);
  expect(menus.map((menu) => menu.read(game.options))).toEqual(['red', 'red', 'lake']);
  expect(menus.map((menu) => menu.write({}, 'x'))).toEqual([['x', 'red'], ['red', 'x'], 'x']);
  expect(menus[1].write({ deck: ['blue', 'blue'] }, undefined)).toEqual(['blue', 'red']);
});

test.each([
  [{ outcome: () => 'ongoing', toMove: () => 1 }, 'Seat 1 to move'],
  [{ outcome: () => 'victory', results: () => [2, 5] }, 'Seat 1 wins'],
  [{ outcome: () => 'victory', results: () => [5, 5] }, 'A draw'],
])('a game of several says whose turn it is or who won: %#', (position, words) => {
  expect(seatStatus(engine, position as never, 'en')).toBe(words);
  expect(seatStatus({} as never, position as never, 'en')).toBeUndefined();
});
