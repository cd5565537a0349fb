import { completeGame, type Engine } from '@game/kernel';
import type { Game } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
import { expect, test, vi } from 'vitest';
import { fromBoardgameIo } from '../src/boardgame-io.ts';
import { simulate } from '../src/index.ts';
import { calls, ending, idle, listing, move, start } from './boardgame-io-games.ts';

let made = 0;
test.each([
  [{}, {}, '"ai.enumerate"'],
  [idle, { numPlayer: 2 }, 'Did you mean "numPlayers"?'],
  [{ ...idle, maxPlayers: 3 }, { numPlayers: 4 }, '1 to 3'],
  [{ ...idle, endIf: (_G: unknown, _ctx: unknown) => {} }, {}, 'before boardgame.io 0.50'],
  [{ ...idle, moves: { wait: async () => {} } }, {}, '"wait" is async'],
  [{ ...idle, setup: () => ({ id: made++ }) }, {}, 'a different G.id'],
  [{ ...idle, setup: () => ({ seen: new Set() }) }, {}, 'not JSON'],
  [{ ...idle, plugins: [{ name: 'bag', setup: () => new Map() }] }, {}, 'plugins.bag.data'],
  [{ ...idle, validateSetupData: ({ size }: { size: string }) => size }, {}, 'needs "setupData"'],
  [{ ...idle, ai: listing(move('wiat')) }, {}, 'Did you mean "wait"?'],
  [{ ...idle, ai: listing({ type: 'UNDO', payload: {} }) }, {}, 'UNDO'],
  [ending({ winner: 'X' }), {}, '"results" option'],
  [ending(undefined), {}, 'ended with true'],
  [ending(true), { results: () => [1] }, 'a list of 2'],
])('refusal %#: what cannot be played is named', (definition, options, message) => {
  expect(() => {
    const game = fromBoardgameIo(definition as Game, options as object).engine.start(1, {});
    game.apply(game.actions()[0]!);
  }).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }),
  );
});

test.each([
  [{ ...idle, ai: listing() }, {}, 'nothing legal for player 0'],
  [{ moves: { fail: () => JSON.parse('') }, ai: listing(move('fail')) }, {}, 'Chain: fail'],
  [
    { moves: { no: () => INVALID_MOVE }, ai: { enumerate: () => calls('no', 1) } },
    { trustEnumerate: true },
    'which is invalid',
  ],
])('fault %#: a run that breaks is no loss', (game, options, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { engine, bots } = completeGame(fromBoardgameIo(game as Game, options));
  const report = simulate({ engine, options: {}, bot: bots.random!, runs: 1, seed: 1 });
  vi.restoreAllMocks();
  expect(JSON.stringify(report.faults)).toContain(message);
});

test('a plugin whose data does not repeat is played, with a warning', () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  const game = start({ ...idle, plugins: [{ name: 'effects', setup: () => ({ id: made++ }) }] });
  expect(game.apply(move('wait')).ok).toBe(true);
  expect(printed.mock.calls.join()).toContain('plugins.effects.data.id');
  vi.restoreAllMocks();
});

test('a save of another game, or of other players, is refused', () => {
  const engine: Engine = fromBoardgameIo(idle).engine;
  for (const saved of [null, {}, { state: { G: {} }, next: 0 }, start(idle, 3).serialize()])
    expect(() => engine.restore(saved)).toThrow('no state of this game');
});
