import { describe, expect, it } from 'vitest';
import type { CodePack } from '../src/authoring/index.ts';
import { runEngine } from '../src/index.ts';
import { room, trip, world } from './trip.ts';

const rooms = [
  room('camp', [], { rows: [-2], fromRow: 5 }),
  room('lair', [], { fromRow: 6 }),
  room('chest', [], { rows: [8], weight: 0 }),
  room('throne', [], { rows: [-1], weight: 0 }),
];
const start = runEngine(world({ pack: { rooms } })).prepare!({});
const maps = Array.from({ length: 500 }, (_, seed) => start(seed).view().map);
const rowsOf = (id: string): number[] => {
  const rows = maps.flatMap((map) =>
    map.flatMap((row, at) => (row.some(({ room }) => room === id) ? at + 1 : [])),
  );
  return [...new Set(rows)].sort((a, b) => a - b);
};

describe('every map', () => {
  it('has 15 rows: one start, 2 to 4 rooms a row, and one boss', () => {
    expect(
      new Set(maps.map((map) => [map.length, map[0]?.length, map[14]?.length].join())),
    ).toEqual(new Set(['15,1,1']));
    expect(new Set(maps.flatMap((map) => map.slice(1, -1).map((row) => row.length)))).toEqual(
      new Set([2, 3, 4]),
    );
    expect(rowsOf('t:throne')).toEqual([15]);
  });

  it('reaches every room, leads on from each, and has no paths that cross', () => {
    for (const map of maps) {
      for (const [at, row] of map.slice(0, -1).entries()) {
        // Read from the left, the ends of uncrossed paths never step back.
        const ends = row.flatMap(({ next }) => next);
        expect(ends).toEqual(ends.toSorted((a, b) => a - b));
        expect([...new Set(ends)]).toEqual([...map[at + 1]!.keys()]);
        expect(row.every(({ next }) => next.length > 0 && new Set(next).size === next.length)).toBe(
          true,
        );
      }
    }
  });

  it('keeps each kind of room to its rows', () => {
    expect(rowsOf('t:chest')).toEqual([8]);
    expect(rowsOf('t:lair')).toEqual([6, 7, 9, 10, 11, 12, 13]);
    expect(rowsOf('t:camp')).toEqual([5, 6, 7, 9, 10, 11, 12, 14]);
  });

  it('puts a kind after itself only if it repeats', () => {
    const repeated = maps.flatMap((map) =>
      map.flatMap((row, at) =>
        row.flatMap(({ room, next }) =>
          next.some((to) => map[at + 1]?.[to]?.room === room) ? room : [],
        ),
      ),
    );
    expect(new Set(repeated)).toEqual(new Set(['t:hall']));
  });

  it('is its own', () => {
    expect(new Set(maps.map((map) => JSON.stringify(map))).size).toBe(maps.length);
  });
});

it('only an exit can be taken, and only from the map', () => {
  const { run, view } = trip([[]]);
  expect(run.actions()).toEqual(view.exits.map((column) => ({ type: 'go', column })));
  expect(run.apply({ type: 'go', column: 4 })).toMatchObject({ code: 'noSuchPath' });
  expect(run.apply({ type: 'endTurn' })).toMatchObject({ code: 'notNow' });
  expect(trip([[{ type: 'fight' }]]).run.apply({ type: 'go', column: 0 })).toMatchObject({
    code: 'noSuchPath',
  });
});

it('an act with an empty pool still starts', () => {
  const lord = { id: 'lord', name: 'Lord', hp: 1, moves: {} };
  const patch = {
    format: 1,
    id: 'p',
    version: '1.0.0',
    game: 'cards',
    requires: { t: '*' },
  } as const;
  const added = [
    { ...patch, enemies: [lord], patches: [{ target: 'king', set: { tier: 'elite' } }] },
  ];
  expect(() => trip([], { added })).not.toThrow();
});

it("a code pack's kind of room joins the map, and its question survives a save", () => {
  const well: CodePack = ({ effectKind }) => ({
    format: 1,
    id: 'well',
    version: '1.0.0',
    game: 'cards',
    effectKinds: {
      wish: effectKind({
        fields: {},
        run(_effect, battle) {
          const coins = battle.chooseOption(3);
          if (coins !== undefined) battle.request({ type: 'rewardGold', min: coins, max: coins });
        },
        describe: (_effect, words) => words.say('make a wish'),
      }),
    },
    rooms: [room('well', [{ type: 'well:wish' }], { weight: 1e6 })],
  });
  const visit = trip([], { added: [well] });
  expect(visit.view).toMatchObject({ room: 'well:well', stage: 'choice' });
  expect(visit.choose(2).view).toMatchObject({ stage: 'offers', battle: { gold: 102 } });
});
