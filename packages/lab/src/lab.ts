import type { Replay, Seed } from '@game/kernel';
import { check, compare, rank, replayRun, simulateAsync, tune } from '@game/sim';
import type { CheckReport, CheckWatch, Comparison, Play, Ranking, Report } from '@game/sim';
import type { Target, TuneProgress, TuneReport, Watch } from '@game/sim';
import { runDiff, type DiffRequest } from './diff/diff.ts';
import type { Diff } from './diff/result.ts';
import { changeOf, edited, overridesOf, type Overrides } from './edits/overrides.ts';
import { resolveParameter } from './edits/parameters.ts';
import { isListedFight } from './fights.ts';
import { batchOf, sidesOf, type CompareRequest, type SimRequest } from './jobs/batches.ts';
import { runMatchups, type Matchups, type MatchupsRequest } from './jobs/matchups.ts';
import { piecesToRank, usualRuns, type RankRequest } from './jobs/rank.ts';
import { runSweep, type Sweep, type SweepRequest } from './jobs/sweep.ts';
import { planTargets, type CheckRequest } from './jobs/targets.ts';
import { documentOf } from './loader.ts';
import { ProgramFaults } from './program.ts';
import type { Recipe } from './recipe.ts';
import { Setups } from './setups.ts';

export interface TuneRequest extends CheckRequest {
  /** The most sets of values to try. The default is 200. */
  readonly trials?: number;
}

/** The values that were found, also as data that games and commands take. */
export interface TuneResult extends TuneReport, Overrides {
  /** The first fault of a program, under any values that were tried. */
  readonly programFault?: string;
}

export interface ReplayRequest extends Recipe {
  readonly seed: Seed;
  /** Its number in the batch. */
  readonly run: number;
}

/** Carries out plain requests on any game that its loader finds. Bad input throws an `InputError`. */
export class Lab extends Setups {
  async sim(request: SimRequest, watch?: Watch<Report>): Promise<Report> {
    const setup = await this.setup(request);
    return simulateAsync({ ...setup, ...batchOf(await this.game(request), request) }, watch);
  }

  async compare(request: CompareRequest, watch?: Watch<Comparison>): Promise<Comparison> {
    const sides = await sidesOf(this, request);
    const [before, after] = [await this.setup(sides[0]), await this.setup(sides[1])];
    return compare({ before, after, ...batchOf(await this.game(request), request) }, watch);
  }

  /** What differs between two versions of a game, and what that does to its win rates and targets. */
  diff(request: DiffRequest, watch?: Watch): Promise<Diff> {
    return runDiff(this, request, watch);
  }

  async rank(request: RankRequest, watch?: Watch<Ranking>): Promise<Ranking> {
    const setup = await this.setup(request);
    // A mistyped character is the engine's to name, before it is found to have no pieces.
    setup.engine.prepare?.(setup.options);
    const [game, { scenario }] = [await this.game(request), request];
    // A listed fight can be played by any character, so its pieces go with their own, as in whole runs.
    const isListed = scenario && isListedFight(game, documentOf(scenario, this.loader).data);
    const pieces = piecesToRank(game, isListed ? { ...request, scenario: undefined } : request);
    const { seed, runs = usualRuns(pieces), metric, perRun } = request;
    return rank({ ...setup, pieces, runs, seed, metric, perRun }, watch);
  }

  /** Plays each pair of bots, or of decks or the like, in a game of several seats. */
  matchups(request: MatchupsRequest, watch?: Watch<Matchups>): Promise<Matchups> {
    return runMatchups(this, request, watch);
  }

  async check(request: CheckRequest, watch?: CheckWatch): Promise<CheckReport> {
    const plan = await planTargets(this, request);
    return check({ targets: await plan.setUp(), seed: request.seed, budget: plan.budget }, watch);
  }

  async tune(request: TuneRequest, watch?: CheckWatch<TuneProgress>): Promise<TuneResult> {
    const { seed, trials } = request;
    const plan = await planTargets(this, request);
    // The present values are those of the first target.
    const first = plan.recipeOf(plan.targets[0]?.play as Play);
    const [game, { options, external }] = [await this.game(first), await this.prepare(first)];
    const parameters = plan.parameters.map((each) => resolveParameter(game, options, each));
    const overridesFor = (values: TuneReport['values']): Overrides => {
      const edits = parameters.map((each) => ({ ...each, to: values[each.name] as number }));
      // A program may have no default for an option, so it is given the unchanged ones too.
      return external ? { options: edited(options, edits) } : overridesOf(game, options, edits);
    };
    const faults = new ProgramFaults();
    let isHopeless = false;
    const targets = async (values: TuneReport['values']): Promise<Target[]> => {
      isHopeless = faults.isHopeless;
      return faults.follow(await plan.setUp(changeOf(overridesFor(values))), values);
    };
    const signal = {
      get aborted(): boolean {
        return isHopeless || watch?.signal?.aborted === true;
      },
    };
    const tuning = { parameters, targets, seed, budget: plan.budget, trials };
    const tuned = await tune(tuning, external ? { ...watch, signal } : watch);
    const programFault = faults.first;
    return { ...tuned, ...overridesFor(tuned.values), ...(programFault && { programFault }) };
  }

  sweep(request: SweepRequest, watch?: Watch<Sweep>): Promise<Sweep> {
    return runSweep(this, request, watch);
  }

  /** Plays one run of a batch again, in this thread. Nothing, if it cannot start. */
  async replay(request: ReplayRequest): Promise<Replay | undefined> {
    return replayRun(await this.prepare(request), request.seed, request.run);
  }
}
