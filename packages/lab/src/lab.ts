import type { Replay, Seed } from '@game/kernel';
import { replayRun, type CheckReport, type Comparison, type Report, type Watch } from '@game/sim';
import { runCompare, runSim, type CompareRequest, type SimRequest } from './jobs/batches.ts';
import { runSweep, type Sweep, type SweepRequest } from './jobs/sweep.ts';
import { runCheck, type CheckRequest } from './jobs/targets.ts';
import { runTune, type TuneRequest, type TuneResult } from './jobs/tune.ts';
import type { Recipe } from './recipe.ts';
import { Setups } from './setups.ts';

export interface ReplayRequest extends Recipe {
  readonly seed: Seed;
  /** Its number in the batch. */
  readonly run: number;
}

/** Carries out plain requests on any game that its loader finds. Bad input throws an `InputError`. */
export class Lab extends Setups {
  sim(request: SimRequest, watch?: Watch<Report>): Promise<Report> {
    return runSim(this, request, watch);
  }

  compare(request: CompareRequest, watch?: Watch<Comparison>): Promise<Comparison> {
    return runCompare(this, request, watch);
  }

  check(request: CheckRequest, watch?: Watch<CheckReport>): Promise<CheckReport> {
    return runCheck(this, request, watch);
  }

  tune(request: TuneRequest, watch?: Watch): Promise<TuneResult> {
    return runTune(this, request, watch);
  }

  sweep(request: SweepRequest, watch?: Watch<Sweep>): Promise<Sweep> {
    return runSweep(this, request, watch);
  }

  /** Plays one run of a batch again, in this thread. Nothing, if it cannot start. */
  async replay(request: ReplayRequest): Promise<Replay | undefined> {
    return replayRun(await this.prepare(request), request.seed, request.run);
  }
}
