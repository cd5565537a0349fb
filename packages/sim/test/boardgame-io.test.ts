import { completeGame, Playback, Session } from '@game/kernel';
import type { Game } from 'boardgame.io';
import { INVALID_MOVE, TurnOrder } from 'boardgame.io/core';
import { PluginPlayer, type PlayerPlugin } from 'boardgame.io/plugins';
import { expect, test, vi } from 'vitest';
import { fromBoardgameIo, type BoardgameIoGame } from '../src/boardgame-io.ts';
import { fuzz, simulate } from '../src/index.ts';
import {
  ending,
  event,
  idle,
  listing,
  move,
  noughtsAndCrosses,
  start,
} from './boardgame-io-games.ts';

test('noughts and crosses at random gives the first seat 737/1260, and a draw 8/63', () => {
  const known = new Map<string, number[]>();
  const odds = (game: BoardgameIoGame): number[] => {
    const [first, second] = game.results();
    if (game.outcome() !== 'ongoing') return [+(first! > second!), +(first === second)];
    const key = JSON.stringify(game.state.G);
    if (known.has(key)) return known.get(key)!;
    const after = game.actions().map((action) => {
      const next = game.clone();
      next.apply(action);
      return odds(next);
    });
    const mean = [0, 1].map((i) => after.reduce((sum, each) => sum + each[i]!, 0) / after.length);
    return known.set(key, mean).get(key)!;
  };
  expect(odds(start(noughtsAndCrosses))).toEqual([
    expect.closeTo(737 / 1260, 12),
    expect.closeTo(8 / 63, 12),
  ]);
});

test('mcts wins at least 80% at noughts and crosses', { tags: ['slow'], timeout: 120_000 }, () => {
  const { engine, bots } = completeGame(fromBoardgameIo(noughtsAndCrosses));
  const players = ['mcts', 'random'].map((name) => ({ name, bot: bots[name]! }));
  const report = simulate({ engine, options: {}, bot: bots.mcts!, players, runs: 30, seed: 1 });
  expect(report.bots!.mcts!.winRate).toBeGreaterThanOrEqual(0.8);
});

test('only what is legal is an action, each once, and nothing is printed', () => {
  const printed = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error')];
  const game = start({
    moves: {
      fine: () => console.log('fine'),
      never: { move: () => INVALID_MOVE },
      unlucky: ({ random }) => (random.D6() > 0 ? INVALID_MOVE : undefined),
    },
    phases: { later: { moves: { elsewhere: () => {} } } },
    turn: { minMoves: 1 },
    events: { endGame: false },
    ai: listing(
      ...['fine', 'fine', 'never', 'unlucky', 'elsewhere'].map((name) => ({ move: name })),
      event('endTurn'),
      event('endGame'),
    ),
  });
  expect(game.actions()).toEqual([move('fine')]);
  const before = game.serialize();
  for (const action of [move('never'), event('endGame'), null as never])
    expect(game.apply(action)).toMatchObject({ ok: false });
  expect(game.serialize()).toEqual(before);
  game.apply(move('fine'));
  expect(game.actions()).toEqual([move('fine'), event('endTurn')]);
  for (const spy of printed) expect(spy).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

test('a move that a plugin rejects is no action', () => {
  const game = start({
    plugins: [{ name: 'limit', isInvalid: ({ G }) => G.n > 1 && 'Too many.' }],
    moves: { set: (_, n: number) => ({ n }) },
    ai: listing(move('set', 1), move('set', 2)),
  });
  expect(game.actions()).toEqual([move('set', 1)]);
});

test('the options give an evaluator and metrics the state', () => {
  const game: Game = {
    moves: { set: (_, n) => ({ n }) },
    ai: listing(move('set', 1), move('set', 2)),
  };
  const { engine, evaluate } = fromBoardgameIo(game, {
    evaluate: ({ G }, playerID) => (playerID === '1' ? G.n : 0),
    metrics: ({ G }) => ({ n: G.n }),
  });
  const match = engine.start(1, {});
  match.apply(move('set', 2));
  expect([evaluate!(match, 1), match.metrics()]).toEqual([2, { turns: 1, n: 2 }]);
});

test.each([
  [{ event: 'endTurn', args: [{ next: '2' }] }, 2],
  [{ event: 'pass' }, 1],
  [{ type: 'GAME_EVENT', payload: { type: 'endTurn', playerID: '0' } }, 1],
  [{ type: 'MAKE_MOVE', payload: { type: 'give', args: ['2'] } }, 2],
  [{ move: 'give', args: '2' }, 2],
])('the entry %j passes the turn to seat %i', (entry, seat) => {
  const moves: Game['moves'] = { give: ({ events }, next: string) => events.endTurn({ next }) };
  const game = start({ moves, ai: listing(entry) }, 3);
  game.apply(game.actions()[0]!);
  expect(game.toMove()).toBe(seat);
});

/** Each bids once, in an order of its own. Then each attacks, and the others pay or roll. */
const raid: Game<{ bids: string[] }, PlayerPlugin<number> & Record<string, unknown>> = {
  seed: 'fixed',
  plugins: [PluginPlayer({ setup: () => 0 })],
  setup: () => ({ bids: [] }),
  phases: {
    bid: {
      start: true,
      next: 'raid',
      turn: { order: TurnOrder.CUSTOM(['2', '0', '1']), maxMoves: 1 },
      moves: { bid: ({ G, playerID }) => void G.bids.push(playerID) },
      endIf: ({ G }) => G.bids.length === 3,
    },
    raid: {
      moves: { attack: ({ events }) => events.setActivePlayers({ others: 'defend', maxMoves: 1 }) },
      turn: {
        order: TurnOrder.RESET,
        endIf: ({ ctx }) => ctx.numMoves === 2,
        stages: {
          defend: {
            moves: {
              pay: ({ player }) => void player.set(player.get() + 3),
              roll: ({ player, random }) => void player.set(player.get() + random.D6()),
            },
          },
        },
      },
    },
  },
  endIf: ({ ctx, player }) => ctx.turn > 6 && { scores: player.state },
  ai: listing(move('bid'), move('attack'), move('pay'), move('roll')),
};

test('phases, turn orders and stages decide who moves', () => {
  const game = fromBoardgameIo(raid, { numPlayers: 3 }).engine.start(1, {});
  const taken = Array.from({ length: 8 }, () => {
    const [seat, action] = [game.toMove(), game.actions()[0]!];
    game.apply(action);
    return `${seat} ${action.move}`;
  });
  expect(taken.join()).toBe('2 bid,0 bid,1 bid,0 attack,1 pay,2 pay,0 attack,1 attack');
});

test('players who stay active take turns, and one with nothing to do is passed over', () => {
  const enumerate = (_G: unknown, _ctx: unknown, id: string) => (id === '1' ? [] : [move('wait')]);
  const game = start({ ...idle, turn: { activePlayers: { all: 'any' } }, ai: { enumerate } }, 3);
  const seats = [0, 1, 2, 3].map(() => [game.toMove(), game.apply(move('wait'))][0]);
  expect(seats).toEqual([0, 2, 0, 2]);
});

test('a clone, a save and a replay are exact, through stages, plugins and dice', async () => {
  const { engine, bots } = completeGame(fromBoardgameIo(raid, { numPlayers: 3 }));
  const setups = [{ engine, options: {}, bot: bots.random! }];
  expect((await fuzz({ setups, runs: 6, seed: 1 })).finds).toEqual([]);

  const game = engine.start(7, {});
  let session = Session.start(engine, 7, {});
  while (game.outcome() === 'ongoing') {
    const [action, before] = [game.actions().at(-1)!, game.serialize()];
    const twin = game.clone();
    twin.apply(action);
    expect(game.serialize()).toEqual(before);
    game.apply(action);
    session = Session.load(engine, JSON.parse(JSON.stringify(session.save())));
    session.apply(action);
    expect([twin.serialize(), session.save().state]).toEqual([game.serialize(), game.serialize()]);
  }
  expect(game.metrics()).toMatchObject({ turns: 7, 'scores.2': game.results()[2] });
  expect(new Playback(engine, session.replay()).divergence).toBeUndefined();
});

test.each([
  ['random', ({ random }) => ({ roll: random.Number() })],
  ['Math.random', () => ({ roll: Math.random() })],
] satisfies [string, NonNullable<Game['moves']>[string]][])(
  'chance from %s follows the seed, and no sample foresees it',
  (_, roll) => {
    const dice: Game = { seed: 'fixed', moves: { roll }, ai: listing(move('roll')) };
    const rolled = (game: BoardgameIoGame) => {
      expect(game.apply(move('roll'))).toMatchObject({ revealed: true });
      return JSON.stringify(game.state.G);
    };
    const game = start(dice);
    const rolls = [game.sample(1), game.sample(2), start(dice, 2, 2), game, game].map(rolled);
    expect(new Set(rolls).size).toBe(5);
    expect(rolled(start(dice))).toBe(rolls[3]);
  },
);

test("undo follows the game's own undoable and disableUndo", () => {
  const count = ({ G }: { G: { n: number } }) => ({ n: G.n + 1 });
  const game: Game = {
    setup: () => ({ n: 0 }),
    moves: { free: count, final: { move: count, undoable: false } },
    ai: listing(move('free'), move('final')),
  };
  const afterUndo = (definition: Game, name: string) => {
    const session = Session.start(fromBoardgameIo(definition).engine, 1, {});
    session.apply(move(name));
    session.undo();
    return session.view().G.n;
  };
  expect(afterUndo(game, 'free')).toBe(0);
  expect(afterUndo(game, 'final')).toBe(1);
  expect(afterUndo({ ...game, disableUndo: true }, 'free')).toBe(1);
});

test.each([
  [{ winner: '1' }, [0, 1]],
  [{ winner: 0, scores: [3, 9] }, [1, 0]],
  [{ winner: ['0', '2'] }, [1, 0, 1]],
  [{ winners: [1, 2] }, [0, 1, 1]],
  [{ loser: '0' }, [0, 1]],
  ['1', [0, 1]],
  [{ draw: true }, [0.5, 0.5]],
  [{ winner: null }, [0.5, 0.5]],
  [{ scores: { 0: 4, 1: -2 } }, [4, -2]],
  [{ winner: '0' }, [1]],
  [{ won: false }, [0]],
  [{ score: 12 }, [12]],
])('the ending %j pays %j', (gameover, payoffs) => {
  const game = start(ending(gameover), payoffs.length);
  game.apply(move('end'));
  expect(game.results()).toEqual(payoffs);
  expect(game.outcome()).toBe(String(payoffs) === '0' ? 'defeat' : 'victory');
});

test('setupData is the start options, and a run cannot change it', () => {
  const setupData = { pile: [1, 2], size: 1 };
  const game: Game = {
    ...idle,
    setup: (_, data) => ({ top: data?.pile.pop(), size: data?.size }),
    validateSetupData: (data) => (data?.size < 1 ? 'Too small.' : undefined),
  };
  const { engine, options } = fromBoardgameIo(game, { setupData });
  expect(engine.start(1, { size: 5 }).state.G).toEqual({ top: 2, size: 5 });
  expect(options).toEqual({ pile: [1, 2], size: 1 });
  expect(() => engine.start(1, { size: 0 })).toThrow('Too small.');
  expect(start(game).state.G).toEqual({});
});
