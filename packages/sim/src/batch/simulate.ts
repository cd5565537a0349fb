import { InputError, type Game, type Seed } from '@game/kernel';
import { wilson } from '../statistics/wilson.ts';
import { runOptions, runSeed, type Batch } from './batch.ts';
import { Playout, recordFault, type RunFault } from './play.ts';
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
  /** The block and the run that a pause broke off. */
  private block = new Tally();
  private playout: Playout<G, Options> | undefined = undefined;
  /** One for each turn of the rotation. */
  private readonly starts: readonly ((seed: Seed) => G)[];

  constructor(private readonly batch: Batch<G, Options>) {
    const { engine, rotation, runs, maxActions } = batch;
    checkCount(runs, 'runs');
    if (maxActions !== undefined) checkCount(maxActions, 'actions in a run');
    this.starts = Array.from({ length: rotation?.length || 1 }, (_, turn) => {
      const options = runOptions(batch, turn);
      return engine.prepare?.(options) ?? ((seed: Seed): G => engine.start(seed, options));
    });
  }

  get played(): number {
    return this.total.runs + this.block.runs;
  }

  get done(): boolean {
    return this.played === this.batch.runs;
  }

  /**
   * Plays the next few runs. `pause` is asked often, within long runs too, and ends the step early
   * by returning true. Pauses change no result.
   */
  step(pause?: () => boolean): void {
    if (this.done) return;
    const { batch, block } = this;
    const end = Math.min(batch.runs, this.total.runs + RUNS_PER_BLOCK);
    for (let run = this.played; run < end; run++) {
      this.playout ??= new Playout(batch, this.startOf(run), runSeed(batch.seed, run));
      const result = this.playout.play(pause);
      if (!result) return;
      this.playout = undefined;
      if (result.failure) block.addFault(run, result.failure);
      else block.add(result.game);
      if (run + 1 < end && pause?.()) return;
    }
    this.total.merge(block);
    this.block = new Tally();
  }

  /** What is known so far. */
  report(): Report {
    const { engine, bot, botName, seed } = this.batch;
    const known = this.block.runs > 0 ? this.total.copy() : this.total;
    if (this.block.runs > 0) known.merge(this.block);
    const { runs, wins, faults, firstFaults, metrics, digest } = known;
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
          recordFault(this.batch, this.startOf(run), run, failure),
        ),
      },
      partial: !this.done,
    };
  }

  private startOf(run: number): (seed: Seed) => G {
    return this.starts[run % this.starts.length] as (seed: Seed) => G;
  }
}

/** Plays a whole batch. The same batch always gives the same report. */
export function simulate<G extends Game, Options>(batch: Batch<G, Options>): Report {
  const simulation = new Simulation(batch);
  while (!simulation.done) simulation.step();
  return simulation.report();
}
