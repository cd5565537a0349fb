import { InputError, type Game, type Seed } from '@game/kernel';
import { wilson } from '../statistics/wilson.ts';
import { runSeed, type Batch } from './batch.ts';
import { playOut, recordFault, type RunFault } from './play.ts';
import { Tally } from './tally.ts';

export interface Report {
  readonly game: string;
  readonly mode: string;
  readonly bot: string;
  readonly seed: Seed;
  /** Broken runs included. */
  readonly runs: number;
  readonly wins: number;
  /** Among the runs that ended. */
  readonly winRate: number;
  /** The 95% Wilson interval of the win rate. */
  readonly ci95: readonly [low: number, high: number];
  /** A hash over every run's result, in order. */
  readonly digest: string;
  readonly metrics: Readonly<Record<string, { readonly mean: number; readonly sd: number }>>;
  /** How many runs broke, and the first few of them. */
  readonly faults: { readonly count: number; readonly first: readonly RunFault[] };
  /** Whether it was stopped before all the runs were played. */
  readonly partial: boolean;
}

/** Results merge in blocks of this size, so that no figure depends on how the work was divided. */
const RUNS_PER_BLOCK = 50;

function checkCount(count: number, of: string): void {
  if (Number.isSafeInteger(count) && count >= 1) return;
  throw new InputError('invalid', [
    { message: `Cannot play ${count} ${of}.`, fix: 'Use a whole number from 1 up.' },
  ]);
}

/** A batch that is played a little at a time, for a host that shows progress or may stop early. */
export class Simulation<G extends Game, Options> {
  private readonly total = new Tally();
  private readonly start: (seed: Seed) => G;

  constructor(private readonly batch: Batch<G, Options>) {
    const { engine, options, runs, maxActions } = batch;
    checkCount(runs, 'runs');
    if (maxActions !== undefined) checkCount(maxActions, 'actions in a run');
    this.start = engine.prepare?.(options) ?? ((seed) => engine.start(seed, options));
  }

  get played(): number {
    return this.total.runs;
  }

  get done(): boolean {
    return this.played === this.batch.runs;
  }

  /** Plays the next few runs. */
  step(): void {
    if (this.done) return;
    const { batch } = this;
    const block = new Tally();
    const end = Math.min(batch.runs, this.played + RUNS_PER_BLOCK);
    for (let run = this.played; run < end; run++) {
      const result = playOut(batch, this.start, runSeed(batch.seed, run));
      if (result.failure) block.addFault(run, result.failure);
      else block.add(result.game);
    }
    this.total.merge(block);
  }

  /** What is known so far. */
  report(): Report {
    const { engine, bot, botName, seed } = this.batch;
    const { runs, wins, faults, firstFaults, metrics, digest } = this.total;
    const ended = runs - faults;
    return {
      game: engine.game,
      mode: engine.mode,
      bot: botName ?? bot.name,
      seed,
      runs,
      wins,
      winRate: ended > 0 ? wins / ended : 0,
      ci95: wilson(wins, ended),
      digest: digest.hex(),
      metrics: Object.fromEntries([...metrics].map(([name, { mean, sd }]) => [name, { mean, sd }])),
      faults: {
        count: faults,
        first: firstFaults.map(([run, failure]) =>
          recordFault(this.batch, this.start, run, failure),
        ),
      },
      partial: !this.done,
    };
  }
}

/** Plays a whole batch. The same batch always gives the same report. */
export function simulate<G extends Game, Options>(batch: Batch<G, Options>): Report {
  const simulation = new Simulation(batch);
  while (!simulation.done) simulation.step();
  return simulation.report();
}
