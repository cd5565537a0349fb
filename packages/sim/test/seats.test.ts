import {
  mctsBot,
  Playback,
  Session,
  type Bot,
  type Engine,
  type Game,
  type Turn,
} from '@game/kernel';
import { describe, expect, test } from 'vitest';
import { check, compare, replayRun, simulate } from '../src/index.ts';
import { coin, covers, shareOf } from './coin-game.ts';
import { anyMove, equilibrium, kuhn, noughts, type Kuhn } from './table-games.ts';

function table(engine: unknown, bots: Record<string, unknown>) {
  const players = Object.entries(bots).map(([name, bot]) => ({ name, bot: bot as Bot<Game> }));
  return {
    engine: engine as Engine,
    options: {},
    bot: players[0]!.bot,
    ...(players.length > 1 && { players }),
  };
}

describe('seats', () => {
  test('random noughts and crosses gives the first seat 737/1260, and a draw 8/63', () => {
    const report = simulate({ ...table(noughts, { anyMove }), runs: 8000, seed: 1 });
    expect(covers(report.seats![0]!.ci95, 737 / 1260)).toBe(true);
    expect(covers(report.drawCi95!, 8 / 63)).toBe(true);
    expect(report.seats![0]!.winRate + report.seats![1]!.winRate + report.drawRate!).toBeCloseTo(1);
  });

  test('different bots take each seat on each seed, and see only their own card', () => {
    const turns: Turn<Kuhn>[] = [];
    const seen: string[] = [];
    const spy: Bot<Kuhn> = (turn) => (
      turns.push(turn),
      seen.push(`${turn.seat}:${turn.view.card}`),
      'p'
    );
    const other = () => {
      // A turn that is kept shows no more once another seat is to move.
      const kept = turns.at(-1);
      if (kept?.seat === 0) expect(kept.sample(1).view(0).card).toBe(kept.view.card);
      return 'p';
    };
    const setup = table(kuhn, { spy, other });
    simulate({ ...setup, runs: 2, seed: 1 });
    const dealt = kuhn.start('1/0', {});
    expect(seen).toEqual([0, 1].map((seat) => `${seat}:${dealt.view(seat).card}`));
    expect(replayRun(setup, 1, 3)?.seed).toBe('1/1');
  });

  test('a seat’s interval allows for the runs that share a deal', async () => {
    const setup = table(kuhn, { one: () => 'p', two: () => 'p' });
    const holds = async (seed: number) =>
      covers(simulate({ ...setup, runs: 100, seed }).seats![0]!.ci95, 0.5);
    expect(await shareOf(300, holds)).toBeGreaterThan(0.92);
  });

  test('a comparison keeps its seeds when only one side rotates', async () => {
    const [before, after] = [
      table(kuhn, { one: () => 'p' }),
      table(kuhn, { one: () => 'p', two: () => 'p' }),
    ];
    const { metrics } = await compare({ before, after, runs: 40, seed: 1 });
    expect(metrics['seats.0.mean']).toMatchObject({ difference: 0, ci95: [0, 0] });
  });

  test('targets can state the first seat’s advantage, the draws and a bot’s lead', async () => {
    const [even, uneven] = [
      table(noughts, { anyMove }),
      table(kuhn, { equilibrium, folding: () => 'p' }),
    ];
    const targets = [
      { name: 'fair', setup: even, metric: 'firstSeatAdvantage', min: -0.1, max: 0.1 },
      { name: 'draws', setup: even, metric: 'drawRate', max: 0.2 },
      { name: 'skill', setup: uneven, metric: 'advantage', min: 0.01 },
    ];
    const checked = await check({ targets, seed: 1, budget: 4000 });
    expect(checked.targets.map(({ verdict }) => verdict)).toEqual(['fail', 'pass', 'pass']);
  });

  test.each([[[1]], [[1, NaN]], [undefined]])(
    'the results %j are a fault, and no loss',
    (results) => {
      const start = () => Object.assign(noughts.start(1, {}), { results: () => results });
      const { faults } = simulate({
        ...table({ ...noughts, start }, { anyMove }),
        runs: 3,
        seed: 1,
      });
      expect([faults.count, faults.first[0]?.message]).toEqual([
        3,
        expect.stringContaining('one for each seat'),
      ]);
    },
  );

  test('refuses a number of bots that does not fit', () => {
    expect(() =>
      simulate({ ...table(kuhn, { a: anyMove, b: anyMove, c: anyMove }), runs: 1, seed: 1 }),
    ).toThrow('2 seats');
  });
});

describe('mcts', () => {
  const mcts = mctsBot();

  test('wins at least 80% of noughts and crosses against random, and loses at most 4%', () => {
    const { bots } = simulate({ ...table(noughts, { mcts, anyMove }), runs: 200, seed: 1 });
    expect(bots!.mcts!.winRate).toBeGreaterThanOrEqual(0.8);
    expect(bots!.anyMove!.winRate).toBeLessThanOrEqual(0.04);
  });

  test('beats random at hidden cards but not the equilibrium, as it would if it peeked', () => {
    const against = (other: unknown, engine: unknown = kuhn) =>
      simulate({
        ...table(engine, { mcts: mctsBot({ iterations: 40 }), other }),
        runs: 3000,
        seed: 1,
      }).bots!.mcts!.meanCi95![0];
    const start = (seed: string) => {
      const game = kuhn.start(seed, {});
      return Object.assign(game, { sample: () => game.clone() });
    };
    expect(against(anyMove)).toBeGreaterThan(0);
    expect(against(equilibrium)).toBeLessThan(0);
    expect(against(equilibrium, { ...kuhn, start })).toBeGreaterThan(0);
  });

  test('follows an evaluator, and plays a game of one seat', () => {
    const evaluate = (game: Game) => Number((game.view() as string)[7] === '0');
    const bot = mctsBot({ evaluate });
    expect(replayRun({ ...table(noughts, { bot }) }, 1, 0)?.actions[0]).toBe(7);
    expect(
      simulate({ ...coin(0.9), bot: mctsBot({ iterations: 9 }), runs: 20, seed: 1 }).wins,
    ).toBeGreaterThan(14);
  });
});

describe('a session of several seats', () => {
  test('gives each only its own view, actions and events', () => {
    const session = Session.start(kuhn, 1, {});
    const [first, second] = [session.seat(0), session.seat(1)];
    const heard: unknown[] = [];
    second.subscribe((events) => heard.push(...events));
    expect([second.actions(), second.apply('b')]).toMatchObject([
      [],
      { ok: false, code: 'notYourTurn' },
    ]);
    expect(first.apply('b')).toEqual({ ok: true, events: ['secret 0', 'b'] });
    expect(heard).toEqual(['b']);
    expect([first.view(), second.view()]).toEqual(
      [0, 1].map((seat) => ({ ...kuhn.start(1, {}).view(seat), bets: 'b' })),
    );
    expect(first.view()).toBe(first.view());
    expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => first.sample(seed).view(1).card)).size).toBe(2);
  });

  test('undoes within a turn and never across one, also after a save', () => {
    const session = Session.start(kuhn, 1, {});
    for (const action of ['think', 'p', 'think']) session.apply(action);
    const loaded = Session.load(kuhn, JSON.parse(JSON.stringify(session.save())));
    expect([loaded.seat(0).undo(), loaded.seat(1).undo(), loaded.undo()]).toEqual([
      false,
      true,
      false,
    ]);
    loaded.apply('p');
    expect(new Playback(kuhn, loaded.replay()).last.results()).toEqual(loaded.results());
  });
});
