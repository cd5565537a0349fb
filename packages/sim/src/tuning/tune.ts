import type { Game, Seed } from '@game/kernel';
import { checkCount, type Watch } from '../batch/batch.ts';
import { check, type CheckReport } from '../targets/check.ts';
import { Sample } from '../targets/sample.ts';
import type { Target } from '../targets/target.ts';
import { missOf } from './miss.ts';
import { checkParameters, type Parameter, type Values } from './parameter.ts';
import { Search } from './search.ts';

export interface TuneOptions<G extends Game = Game, Options = unknown> {
  readonly parameters: readonly Parameter[];
  /** The same targets each time, set up with these values. */
  targets(values: Values): readonly Target<G, Options>[] | Promise<readonly Target<G, Options>[]>;
  readonly seed: Seed;
  /** As for `check`. Each trial plays a quarter of it. */
  readonly budget?: number;
  /** The most sets of values to try. The default is 200. */
  readonly trials?: number;
}

export interface TuneReport {
  /** What fresh seeds say of `values`. If `unreachable`, they are the nearest miss that was found. */
  readonly outcome: 'met' | 'inconclusive' | 'unreachable';
  readonly values: Values;
  readonly changes: readonly {
    readonly name: string;
    readonly from: number;
    readonly to: number;
  }[];
  readonly before: CheckReport;
  /** On seeds that the search never saw. */
  readonly after: CheckReport;
  /** Of a run that broke under `values`, on any seed. The outcome is then never `met`. */
  readonly firstFault?: string;
  readonly trials: number;
  /** Whether the search had more to try when its trials ran out. */
  readonly outOfTrials: boolean;
  readonly partial: boolean;
}

const DEFAULT_TRIALS = 200;
const TRIAL_SHARE = 1 / 4;
/** Values that break runs are the worst of all, whatever the other runs show. */
const BROKEN_MISS = 1e6;
const OUTCOMES = { pass: 'met', inconclusive: 'inconclusive', fail: 'unreachable' } as const;

/** Searches for the smallest change that meets the targets, and checks it on fresh seeds. */
export async function tune<G extends Game, Options>(
  tuning: TuneOptions<G, Options>,
  watch: Watch = {},
): Promise<TuneReport> {
  const { parameters, seed, budget, trials: mostTrials = DEFAULT_TRIALS } = tuning;
  checkParameters(parameters);
  checkCount(mostTrials, 'trials');
  let [played, trials, outOfTrials] = [0, 0, false];

  const brokenValues = new Map<string, string>();
  /** Notes any fault among the runs of these values, and gives the first that they have had. */
  const faultOf = (
    values: Values,
    played: readonly { firstFault?: string }[],
  ): string | undefined => {
    const key = parameters.map(({ name }) => values[name]).join();
    const fault = brokenValues.get(key) ?? played.flatMap((each) => each.firstFault ?? [])[0];
    if (fault !== undefined) brokenValues.set(key, fault);
    return fault;
  };

  const judge = async (values: Values, seed: Seed): Promise<CheckReport> => {
    const earlier = played;
    const onProgress = (now: number, planned: number): void =>
      watch.onProgress?.((played = earlier + now), earlier + planned);
    const targets = await tuning.targets(values);
    const checked = await check({ targets, seed, budget }, { ...watch, onProgress });
    faultOf(values, checked.targets);
    return checked;
  };

  // Every trial plays the same seeds, so that two differ by their values alone.
  const measure = async (values: Values): Promise<number[] | undefined> => {
    if (watch.signal?.aborted || (outOfTrials = trials === mostTrials)) return undefined;
    trials++;
    const samples = Sample.group(await tuning.targets(values), budget);
    const runsOf = (sample: Sample<G, Options>): number => Math.ceil(sample.budget * TRIAL_SHARE);
    const perTrial = samples.reduce((sum, sample) => sum + sample.cost * runsOf(sample), 0);
    const planned = played + perTrial * (mostTrials - trials + 1);
    for (const sample of samples) {
      const earlier = played;
      await sample.grow(`${seed}:search`, runsOf(sample), watch, () =>
        watch.onProgress?.((played = earlier + sample.cost * sample.runs), planned),
      );
    }
    if (watch.signal?.aborted) return undefined;
    const broken = faultOf(values, samples) !== undefined;
    return samples.flatMap(({ estimators }) =>
      [...estimators].map(([target, estimator]) =>
        broken ? BROKEN_MISS : missOf(target, estimator, target.versus !== undefined),
      ),
    );
  };

  const present = Object.fromEntries(parameters.map(({ name, from }) => [name, from]));
  const before = await judge(present, seed);
  const isMet = before.verdict === 'pass';
  const values = isMet ? present : await new Search(parameters, measure).run();
  const after = isMet ? before : await judge(values, `${seed}:confirm`);
  const changes = parameters
    .map(({ name, from }) => ({ name, from, to: values[name] as number }))
    .filter(({ from, to }) => from !== to);
  const firstFault = faultOf(values, []);
  const { partial, verdict } = after;
  return {
    outcome: verdict === 'pass' && firstFault !== undefined ? 'inconclusive' : OUTCOMES[verdict],
    values,
    changes,
    before,
    after,
    firstFault,
    trials,
    outOfTrials,
    partial,
  };
}
