import { completeGame, mctsBot, Session, type GameParts } from '@game/kernel';
import type { Game } from 'boardgame.io';
import { PluginPlayer } from 'boardgame.io/plugins';
import { expect, test } from 'vitest';
import { fromBoardgameIo, type BoardgameIoOptions } from '../src/boardgame-io.ts';
import { simulate } from '../src/index.ts';
import { calls, guessing, noughtsAndCrosses, pennies } from './boardgame-io-games.ts';

function play(parts: unknown, name: 'mcts' | 'random', runs: number) {
  const { engine, bots } = completeGame(parts as GameParts);
  const bot = name === 'mcts' ? mctsBot({ iterations: 8 }) : bots.random!;
  return simulate({ engine, options: {}, bot, runs, seed: 1 });
}

const hands: Game = {
  ...pennies(1),
  plugins: [PluginPlayer({ setup: Number, playerView: (all, id) => ({ [id!]: all[id!] }) })],
} as Game;

test.each([
  ['G.secret', guessing],
  ['G.secret', { ...guessing, playerView: undefined }],
  ['G.secret', { ...guessing, playerView: ({ G }) => ({ ...G }) }],
  [
    'G.notes',
    {
      ...guessing,
      setup: () => ({ notes: 1 }),
      playerView: () => ({ notes: '?' }),
      moves: { guess: () => ({ won: true }) },
    },
  ],
  ['plugins.player', hands],
] as [string, Game][])('%#: with no redraw of %s, mcts refuses and random plays', (path, game) => {
  const parts = fromBoardgameIo(game);
  expect(() => play(parts, 'mcts', 2)).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(path) }),
  );
  expect(play(parts, 'random', 4).faults.count).toBe(0);
  // Screens look at samples.
  const session = Session.start(parts.engine, 1, {});
  expect(session.sample().view()).toEqual(session.view());
  expect(JSON.stringify([session.view(), session.sample().serialize()])).not.toContain('coin');
});

test('a playerView that only adds hides nothing', () => {
  const game: Game = { ...noughtsAndCrosses, playerView: ({ G }) => ({ ...G, hint: 4 }) } as Game;
  expect(play(fromBoardgameIo(game), 'mcts', 1).faults.count).toBe(0);
});

test('a playerView may show G.secret to one player', () => {
  const playerView: Game['playerView'] = ({ G, playerID }) => (playerID === '0' ? G : {});
  const game = fromBoardgameIo({ ...guessing, maxPlayers: 2, playerView }).engine.start(1, {});
  expect([0, 1].map((seat) => 'secret' in game.view(seat).G)).toEqual([true, false]);
});

test('a redraw is handed only the view, so mcts guesses no better than chance', () => {
  const handed = new Set<string>();
  const parts = fromBoardgameIo(guessing, {
    redraw(view, random) {
      handed.add(JSON.stringify({ ...view, ctx: undefined }));
      return { G: { ...view.G, secret: { coin: random.Die(2) } } };
    },
  });
  const { winRate, faults } = play(parts, 'mcts', 80);
  expect([winRate, faults.first]).toEqual([
    expect.toSatisfy((rate) => rate > 0.3 && rate < 0.7),
    [],
  ]);
  expect([...handed]).toEqual(['{"G":{"notes":0},"plugins":{},"playerID":"0"}']);
});

test.each([
  [guessing, () => ({}), 'no "G"'],
  [guessing, () => ({ G: { notes: 9 } }), 'changed G.notes'],
  [hands, ({ G }: { G: unknown }) => ({ G }), 'plugins.player'],
])('%#: a redraw that is wrong is refused', (game, redraw, message) => {
  const parts = fromBoardgameIo(game as Game, { redraw } as BoardgameIoOptions);
  expect(() => play(parts, 'mcts', 1)).toThrow(message);
});

test("a redraw fills in a plugin's secrets", () => {
  const plugins = { player: { data: { players: { 0: 0, 1: 7 } } } };
  const { engine } = fromBoardgameIo(hands, { redraw: ({ G }) => ({ G, plugins }) });
  expect(engine.start(1, {}).sample(1).state.plugins).toMatchObject(plugins);
});

test('undo stops at a move that showed a secret', () => {
  const enumerate = () => [...calls('note', 0), ...calls('peek', 0)];
  const session = Session.start(fromBoardgameIo(guessing, { enumerate }).engine, 1, {});
  const undoable = enumerate().map((action) => session.apply(action).ok && session.canUndo);
  expect(undoable).toEqual([true, false]);
});

test.each([1, 2])('neither seat learns any of %i choices that are made at once', (picks) => {
  const { engine } = fromBoardgameIo(pennies(picks));
  const knowledge = (side: number) => {
    let session = Session.start(engine, 1, {});
    const known: unknown[] = [];
    for (let pick = 0; pick < picks; pick++) {
      session.seat(1).subscribe((events) => known.push(events.filter(({ seat }) => seat === 0)));
      expect(session.seat(0).apply(calls('pick', side)[0]!).ok).toBe(true);
      session = Session.load(engine, session.save());
      const second = session.seat(1);
      expect(second.view().G.picks).toEqual([[], Array(pick).fill(0)]);
      known.push(second.view(), second.sample(1).serialize(), second.sample(1).toMove());
      expect(second.apply(calls('pick', 0)[0]!).ok).toBe(true);
    }
    return known;
  };
  expect(knowledge(0)).toEqual(knowledge(1));
});

test('mcts gains nothing from being asked second', () => {
  expect(play(fromBoardgameIo(pennies(1)), 'mcts', 60).seats![1]!.winRate).toBeLessThan(0.7);
});

test('a move that changes what another active player can do is open', () => {
  const race = { ...noughtsAndCrosses, turn: { activePlayers: { all: 'mark' } } };
  const game = fromBoardgameIo(race).engine.start(1, {});
  game.apply(calls('mark', 4)[0]!);
  expect([game.toMove(), game.view().G.cells[4]]).toEqual([1, '0']);
});
