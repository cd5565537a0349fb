import { InputError, Playback } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { simulate, Simulation, type Batch } from '../src/index.ts';
import { wilson } from '../src/statistics/wilson.ts';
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
    expect(report.metrics).toEqual({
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

  it('is partial until the last run, and equals that of a shorter batch', () => {
    const simulation = new Simulation(batch());
    expect(simulation.report()).toMatchObject({ runs: 0, winRate: 0, ci95: [0, 1], partial: true });
    simulation.step();
    expect(simulation.report()).toEqual({
      ...simulate(batch({ runs: simulation.played })),
      partial: true,
    });
    while (!simulation.done) simulation.step();
    simulation.step();
    expect(simulation.report()).toEqual(simulate(batch()));
  });
});

describe('a pause', () => {
  it('stops a step between runs, and changes no report', () => {
    const simulation = new Simulation(batch({ runs: 120 }));
    for (let steps = 0; steps < 53; steps++) simulation.step(() => true);
    const shorter = simulate(batch({ runs: 53 }));
    expect(simulation.report()).toMatchObject({
      runs: 53,
      digest: shorter.digest,
      wins: shorter.wins,
    });
    while (!simulation.done) simulation.step(() => true);
    expect(simulation.report()).toEqual(simulate(batch({ runs: 120 })));
  });

  it('stops a step within a long run, which then goes on where it was', () => {
    let asked = 0;
    const bot = () => (++asked < 1000 ? 'wait' : 'flip');
    const simulation = new Simulation(batch({ bot, runs: 1, maxActions: 1000 }));
    simulation.step(() => true);
    expect([simulation.played, asked < 1000]).toEqual([0, true]);
    while (!simulation.done) simulation.step(() => true);
    expect(simulation.report().digest).toBe(simulate(batch({ runs: 1 })).digest);
    expect(asked).toBe(1000);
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
