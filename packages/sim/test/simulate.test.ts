import { InputError, Playback } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { replayRun, simulate, simulateAsync, type Batch } from '../src/index.ts';
import { wilson } from '../src/statistics/intervals.ts';
import { coinEngine, type Coin, type Odds } from './coin-game.ts';

function batch(changes: Partial<Batch<Coin, Odds>> = {}): Batch<Coin, Odds> {
  return {
    engine: coinEngine,
    options: { win: 0.3 },
    bot: () => 'flip',
    botName: 'flipper',
    runs: 4010,
    seed: 1,
    ...changes,
  };
}

describe('a report', () => {
  it('gives the win rate with its interval, and each metric', () => {
    const report = simulate(batch());
    expect(report).toMatchObject({
      game: 'coin',
      bot: 'flipper',
      seed: 1,
      runs: 4010,
      partial: false,
    });
    expect(report.winRate).toBe(report.wins / 4010);
    expect(report.winRate).toBeCloseTo(0.3, 1.4);
    expect(report.ci95).toEqual(wilson(report.wins, 4010));
    expect(report.metrics).toMatchObject({
      roll: { mean: expect.closeTo(0.5, 1.5), sd: expect.closeTo(Math.sqrt(1 / 12), 2) },
    });
  });

  it('is the same for the same batch', () => {
    expect(simulate(batch())).toEqual(simulate(batch()));
  });

  it('has another digest for another seed, one more run or other results', () => {
    const batches = [
      batch(),
      batch({ seed: 2 }),
      batch({ runs: 4011 }),
      batch({ options: { win: 0.31 } }),
    ];
    expect(new Set(batches.map((each) => simulate(each).digest)).size).toBe(4);
  });

  it('names the outliers, whose replays play them again', () => {
    const { highest, lowest } = simulate(batch()).metrics.roll!;
    expect([lowest.value < 0.01, highest.value > 0.99]).toEqual([true, true]);
    const replay = replayRun(batch(), 1, highest.run)!;
    const game = coinEngine.start(replay.seed, { win: 0.3 });
    game.apply('flip');
    expect([replay.actions, game.metrics().roll]).toEqual([['flip'], highest.value]);
  });
});

describe('a batch that is followed', () => {
  const breathe = () => Promise.resolve();

  it('gives the same report, however often it pauses', async () => {
    expect(await simulateAsync(batch())).toEqual(simulate(batch()));
    expect(await simulateAsync(batch(), { breathe })).toEqual(simulate(batch()));
  });

  it('is partial if stopped, and equals a shorter batch', async () => {
    const signal = { aborted: false };
    const onProgress = (played: number) => (signal.aborted = played === 53);
    expect(await simulateAsync(batch(), { signal, breathe, onProgress })).toEqual({
      ...simulate(batch({ runs: 53 })),
      partial: true,
    });
  });

  it('pauses within a long run, which then goes on where it was', async () => {
    let asked = 0;
    const pausedAt: number[] = [];
    const bot = () => (++asked < 1000 ? 'wait' : 'flip');
    const onProgress = () => pausedAt.push(asked);
    const report = await simulateAsync(batch({ bot, runs: 1, maxActions: 1000 }), {
      breathe,
      onProgress,
    });
    expect([pausedAt[0]! < 1000, asked]).toEqual([true, 1000]);
    expect(report.digest).toBe(simulate(batch({ runs: 1 })).digest);
  });

  it('can be stopped within its first run', async () => {
    const signal = { aborted: false };
    const onProgress = () => (signal.aborted = true);
    const report = await simulateAsync(batch({ bot: () => 'wait' }), {
      signal,
      breathe,
      onProgress,
    });
    expect(report).toMatchObject({ runs: 0, winRate: 0, ci95: [0, 1], partial: true });
  });
});

describe('a run that breaks', () => {
  it('is neither a win nor a loss', () => {
    const { runs, wins, winRate, ci95, faults, metrics } = simulate(
      batch({ options: { win: 0.5, crash: 0.5 } }),
    );
    expect([wins + faults.count, winRate, ci95]).toEqual([runs, 1, wilson(wins, wins)]);
    expect(metrics.roll?.mean).toBeCloseTo(0.25, 1);
    expect(faults.first).toHaveLength(5);
  });

  it('comes with a replay that ends in the fault', () => {
    const [fault] = simulate(batch({ options: { win: 0.5, crash: 0.1 } })).faults.first;
    expect(fault).toMatchObject({
      code: 'runawayEffects',
      message: expect.stringContaining('mint'),
    });
    expect(new Playback(coinEngine, fault?.replay).divergence).toEqual({
      action: 1,
      message: fault?.message,
    });
  });

  it('is a stall if it does not end', () => {
    const { faults } = simulate(batch({ bot: () => 'wait', runs: 3, maxActions: 20 }));
    expect(faults.count).toBe(3);
    expect(faults.first[2]).toMatchObject({
      run: 2,
      code: 'stalled',
      replay: { actions: Array(20).fill('wait') },
    });
  });

  it('is no stall if it ends on the last action allowed', () => {
    expect(simulate(batch({ maxActions: 1 })).faults.count).toBe(0);
  });

  it('is recorded when the bot acts illegally', () => {
    const [fault] = simulate(batch({ bot: () => 'cheat', runs: 1 })).faults.first;
    expect(fault).toMatchObject({ code: 'illegalAction', replay: { actions: ['cheat'] } });
  });

  it('has no replay if it could not start', () => {
    const start = () => {
      throw new Error('No coin');
    };
    const [fault] = simulate(batch({ engine: { ...coinEngine, start }, runs: 1 })).faults.first;
    expect(fault).toMatchObject({ code: 'contentError', replay: undefined });
  });
});

describe('a batch that cannot be played', () => {
  it.each([0, -1, 1.5, NaN])('is refused with %f runs or actions', (count) => {
    expect(() => simulate(batch({ runs: count }))).toThrow(InputError);
    expect(() => simulate(batch({ maxActions: count }))).toThrow(InputError);
  });

  it('is refused with bad options, and not reported as faults', () => {
    expect(() => simulate(batch({ options: { win: 2 } }))).toThrow('Those are no odds.');
  });
});
