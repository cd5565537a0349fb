import type { Game, Piece, Seed } from '@game/kernel';
import type { Setup, Watch } from '../batch/batch.ts';
import type { Stratum } from '../batch/design.ts';
import { Experiment } from '../ranking/experiment.ts';
import { designOf, runsToGive, strataOf, USUAL_PER_RUN, withinSlots } from '../ranking/planning.ts';
import { Sample } from './sample.ts';
import type { Target } from './target.ts';

/** The pieces that stay in doubt are played with fewer others, which comes nearer to what each does alone. */
const PER_RUN_IN_DOUBT = 2;

/** One ranking batch for all the pieces that its targets add. Its `runs` are those that each open piece is in. */
export class RankedSample<G extends Game, O> extends Sample<G, O> {
  private readonly experiment: Experiment<G, O>;
  private readonly pieces: readonly Piece[];
  /** Of the pieces that are still open. */
  private strata: readonly Stratum[];
  private perRun: number;
  /** What the pilot allows. */
  private mostPerRun: number | undefined = undefined;

  constructor(setup: Setup<G, O>, targets: readonly Target<G, O>[], seed: Seed, budget: number) {
    super({ setup }, targets, budget);
    this.pieces = [...new Map(targets.map(({ piece }) => [piece?.id, piece as Piece])).values()];
    this.perRun = withinSlots(this.pieces, USUAL_PER_RUN);
    this.strata = strataOf(setup, this.pieces);
    this.experiment = new Experiment(setup, this.pieces.length, seed);
    for (const target of targets)
      this.estimates.set(target, this.experiment.estimator(this.placeOf(target), target));
  }

  gamesAt(runs: number): number {
    return this.experiment.runs + runsToGive(this.strata, this.perRun, runs - this.runs);
  }

  override focus(isOpen: (target: Target<G, O>) => boolean): void {
    const open = new Set(
      [...this.estimates.keys()].filter(isOpen).map((target) => this.placeOf(target)),
    );
    if (open.size <= this.pieces.length * (PER_RUN_IN_DOUBT / USUAL_PER_RUN))
      this.perRun = Math.min(this.perRun, PER_RUN_IN_DOUBT);
    this.strata = this.strata
      .map(({ options, members }) => ({ options, members: members.filter((at) => open.has(at)) }))
      .filter(({ members }) => members.length > 0);
  }

  async grow(to: number, watch: Watch, onPlayed: () => void): Promise<void> {
    const { experiment, pieces, strata, perRun, runs: from } = this;
    const games = runsToGive(strata, perRun, to - from);
    const design = designOf(pieces, strata, perRun, games);
    this.mostPerRun ??= await experiment.pilot(design, this.gamesAt(this.budget), watch, onPlayed);
    const thinned = { ...design, perRun: Math.min(design.perRun, this.mostPerRun) };
    let played = 0;
    for await (const results of experiment.play(thinned, games, watch)) {
      for (const result of results) this.note(result);
      this.runs = from + Math.floor(((to - from) * (played += results.length)) / games);
      onPlayed();
    }
  }

  private placeOf({ piece }: Target<G, O>): number {
    return this.pieces.findIndex(({ id }) => id === piece?.id);
  }
}
