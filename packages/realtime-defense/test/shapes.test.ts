import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { greedyBot, runEngine, type Spot } from '../src/index.ts';
import { randomActions } from './brawl.ts';
import { at, drill, gun, hashOf, run, support, throughText, type Play } from './stage.ts';

const weapons = [
  gun('gun'),
  gun('long', { shape: ['##'], damage: 50 }),
  gun('hook', { shape: ['##', '#.'], damage: 90 }),
  support('clamp', { shape: ['#o#'], auras: [{ area: 'contents', boost: 'pellets', add: 3 }] }),
];
const pack = { weapons };
const cell = (row: number, col: number): Spot => ({ row, col });
const spots = (play: Play): Spot[] =>
  play.view.build.pieces.toSorted((a, b) => a.uid - b.uid).map(({ spot }) => spot);

describe('a piece of several cells', () => {
  const staged = () => drill({ pack, bay: [at(0, 0, 'long'), at(1, 1), at(2, 0, 'long')] });

  it('cannot stick out of the bay', () => {
    const move = { type: 'move', piece: 0, to: cell(3, 2) } as const;
    expect(staged().refusal(move)).toBe('noSuchSpot');
    expect(staged().game.actions()).not.toContainEqual(move);
  });

  it('slides over its own cells, merges at any cell, and takes one place on the bench', () => {
    const play = staged().move(0, cell(0, 1));
    expect(play.piece(0).cells).toEqual([cell(0, 1), cell(0, 2)]);
    expect(play.move(0, cell(2, 1)).piece(3)).toMatchObject({ tier: 2, spot: cell(2, 0) });
    expect(play.move(3, { bench: 0 }).piece(3).cells).toEqual([{ bench: 0 }]);
  });

  it('turns clockwise about the cell that it fires from, and stays so when it moves or merges', () => {
    const play = drill({ pack, bay: [at(0, 1, 'hook'), at(3, 0, 'hook')] });
    play.act({ type: 'move', piece: 0, to: cell(0, 1), turn: 1 });
    expect(play.piece(0).cells).toEqual([cell(0, 1), cell(1, 1), cell(0, 0)]);
    play.move(0, cell(1, 2)).move(1, cell(1, 2));
    expect(play.piece(2).cells).toEqual([cell(1, 2), cell(2, 2), cell(1, 1)]);
    expect(play.view.build.rowDps.map(Boolean)).toEqual([false, true, false, false, false]);
  });

  it.each([
    [0, 4],
    [0, 0.5],
    [1, 1],
  ])('refuses piece %i a turn of %d', (piece, turn) => {
    expect(staged().refusal({ type: 'move', piece, to: cell(4, 0), turn })).toBe('invalidAction');
  });

  it('sends the pieces in its way to the cells that it leaves', () => {
    const play = drill({ pack, bay: [at(0, 0, 'long'), at(3, 1), at(3, 2, 'gun', 2)] });
    expect(spots(play.move(0, cell(3, 1)))).toEqual([cell(3, 1), cell(0, 0), cell(0, 1)]);
  });

  it('gives way to a small piece, and goes to the bench if no cells will take it', () => {
    const bay = [at(0, 0, 'long'), at(0, 2)];
    const play = drill({ pack, bay, field: { lanes: 1 } }).move(1, cell(0, 0));
    expect(play.piece(0).cells).toEqual([cell(0, 2), cell(0, 1)]);
    expect(spots(play.move(1, cell(0, 1)))).toEqual([{ bench: 0 }, cell(0, 1)]);
  });

  it('stays where it is if it would have nowhere to go', () => {
    const bay = [at(0, 0, 'long'), at(0, 2)];
    const play = drill({ pack: { weapons, rules: { bench: 0 } }, bay, field: { lanes: 1 } });
    const move = { type: 'move', piece: 1, to: cell(0, 1) } as const;
    expect(play.refusal(move)).toBe('noSuchSpot');
    expect(play.game.actions()).not.toContainEqual(move);
  });

  it('is bought onto other pieces, which make room', () => {
    const play = drill({ pack, gold: 10, bay: [at(1, 0)], shop: { offers: [{ weapon: 'long' }] } });
    play.act({ type: 'buy', offer: 0, to: cell(0, 0), turn: 1 });
    expect(spots(play)).toEqual([cell(0, 1), cell(0, 0)]);
  });

  it('is turned to fit when it is bought with no spot', () => {
    const rules = { columns: 1 };
    const play = drill({
      pack: { weapons, rules },
      gold: 10,
      shop: { offers: [{ weapon: 'long' }] },
    });
    expect(play.act({ type: 'buy', offer: 0 }).piece(0).cells).toEqual([cell(0, 0), cell(1, 0)]);
  });

  it('gives an aura to what it holds, however it is turned', () => {
    const play = drill({ pack, bay: [{ ...at(0, 0, 'clamp'), turn: 1 }, at(1, 0), at(0, 1)] });
    expect([play.piece(1).pellets, play.piece(2).pellets]).toEqual([4, 1]);
  });
});

describe('a bay of shapes', () => {
  it.each([1, 2, 3])('takes every listed action, and is saved as it is: seed %i', (seed) => {
    const { game, content } = run({ pack: { weapons, rules: { bench: 1 } }, seed });
    for (const action of randomActions(game, seed, 60)) {
      expect(game.apply(action).ok, JSON.stringify(action)).toBe(true);
      const filled = game.view().build.pieces.flatMap(({ spot, cells = [spot] }) => cells);
      expect(new Set(filled.map((each) => JSON.stringify(each))).size).toBe(filled.length);
      expect(hashOf(runEngine(content).restore(throughText(game.serialize())))).toBe(hashOf(game));
    }
  });

  it('is solved by the greedy bot, which turns a piece round another', () => {
    const bay = [at(0, 0), at(0, 1, 'gun', 2), at(0, 2, 'clamp')];
    const rules = { columns: 1, columnPrices: [] };
    const play = run({ pack: { weapons, rules }, hero: { gold: 0, bay }, field: { lanes: 4 } });
    const seat = new Seat(play.game, 1);
    for (
      let action = seat.ask(greedyBot);
      action.type !== 'startWave';
      action = seat.ask(greedyBot)
    )
      play.act(action);
    expect(play.view.build.pieces.map(({ pellets }) => pellets).sort()).toEqual([1, 1, 4]);
  });
});
