import type { Game, Seed } from '@game/kernel';
import { checkCount } from '../batch/batch.ts';
import type { Estimate } from '../statistics/estimators.ts';
import { check, type CheckReport, type CheckWatch } from '../targets/check.ts';
import { samplesOf } from '../targets/grouping.ts';
import type { Sample } from '../targets/sample.ts';
import { isPaired, type Target } from '../targets/target.ts';
import { conflictsOf } from './conflicts.ts';
import { checkParameters, type Parameter, type Values } from './parameter.ts';
import { readingOf } from './reading.ts';
import { refine, search } from './search.ts';
import { Trials, type Measure, type Trial } from './trials.ts';

export interface TuneOptions<G extends Game = Game, Options = unknown> {
  readonly parameters: readonly Parameter[];
  /** The same targets each time, set up with these values. */
  targets(values: Values): readonly Target<G, Options>[] | Promise<readonly Target<G, Options>[]>;
  readonly seed: Seed;
  /** As for `check`. Each trial plays a quarter of it, or all of it in a last look at values that stay in doubt. */
  readonly budget?: number;
  /** The most sets of values to try. The default is 200. */
  readonly trials?: number;
}

/** The best values so far. */
export interface TuneProgress {
  readonly values: Values;
  readonly changes: readonly {
    readonly name: string;
    readonly from: number;
    readonly to: number;
  }[];
  readonly trials: number;
  /** The names of the targets that are not yet well inside their bands. */
  readonly missed: readonly string[];
}

export interface TuneReport extends Omit<TuneProgress, 'missed'> {
  /** What fresh seeds say of `values`. If `unreachable`, they are the nearest miss that was found. */
  readonly outcome: 'met' | 'inconclusive' | 'unreachable';
  /** Unless it is `met`: sets of targets, by name, that pull against each other. A set of one is out of reach by itself. */
  readonly conflicts: readonly (readonly string[])[];
  readonly before: CheckReport;
  /** On seeds that the search never saw. */
  readonly after: CheckReport;
  /** Of a run that broke under `values`, on any seed. The outcome is then never `met`. */
  readonly firstFault?: string;
  /** Whether the search had more to try when its trials ran out. */
  readonly outOfTrials: boolean;
  readonly partial: boolean;
}

const DEFAULT_TRIALS = 200;
const TRIAL_SHARE = 1 / 4;
const OUTCOMES = { pass: 'met', inconclusive: 'inconclusive', fail: 'unreachable' } as const;

/** Searches for the smallest change that meets the targets, and checks it on fresh seeds. */
export async function tune<G extends Game, Options>(
  tuning: TuneOptions<G, Options>,
  watch: CheckWatch<TuneProgress> = {},
): Promise<TuneReport> {
  const { parameters, seed, budget, trials: mostTrials = DEFAULT_TRIALS } = tuning;
  checkParameters(parameters);
  checkCount(mostTrials, 'trials');
  let [played, trials, outOfTrials] = [0, 0, false];
  const { signal, breathe } = watch;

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

  const judge = async (values: Values, seed: Seed, more?: CheckWatch): Promise<CheckReport> => {
    const earlier = played;
    const onProgress = (now: number, planned: number): void =>
      watch.onProgress?.((played = earlier + now), earlier + planned);
    const targets = await tuning.targets(values);
    const checked = await check(
      { targets, seed, budget },
      { signal, breathe, onProgress, ...more },
    );
    faultOf(values, checked.targets);
    return checked;
  };

  // Every trial plays the same seeds, so that two differ by their values alone.
  const measureOn =
    (share: number): Measure =>
    async (values) => {
      if (watch.signal?.aborted || (outOfTrials = trials === mostTrials)) return undefined;
      trials++;
      const targets = await tuning.targets(values);
      const samples = samplesOf(targets, `${seed}:search`, budget);
      const runsOf = (sample: Sample<G, Options>): number => Math.ceil(sample.budget * share);
      const perTrial = samples.reduce((sum, sample) => sum + sample.gamesAt(runsOf(sample)), 0);
      const planned = played + perTrial * (mostTrials - trials + 1);
      for (const sample of samples) {
        const earlier = played;
        await sample.grow(runsOf(sample), { signal, breathe }, () =>
          watch.onProgress?.((played = earlier + sample.gamesAt(sample.runs)), planned),
        );
      }
      if (watch.signal?.aborted) return undefined;
      if (faultOf(values, samples) !== undefined) return 'broken';
      const estimates = new Map(samples.flatMap((sample) => [...sample.estimates]));
      return targets.map((target) =>
        readingOf(target, estimates.get(target) as Estimate, isPaired(target)),
      );
    };

  const changesOf = (values: Values): TuneReport['changes'] =>
    parameters
      .map(({ name, from }) => ({ name, from, to: values[name] as number }))
      .filter(({ from, to }) => from !== to);
  const present = Object.fromEntries(parameters.map(({ name, from }) => [name, from]));
  const before = await judge(present, seed, { onShortBudgets: watch.onShortBudgets });
  const names = before.targets.map(({ name }) => name);
  const trialsOn = (share: number): Trials =>
    new Trials(parameters, measureOn(share), ({ values, misses }: Trial) =>
      watch.onPartial?.(() => {
        const missed = names.filter((_, at) => misses[at] !== 0);
        return { values, changes: changesOf(values), trials, missed };
      }),
    );
  const tried = trialsOn(TRIAL_SHARE);
  const isMet = before.verdict === 'pass';
  if (!isMet) await search(tried);
  const { best } = tried;
  let values = best?.values ?? present;
  let after = isMet ? before : await judge(values, `${seed}:confirm`);
  if (after.verdict === 'inconclusive' && !after.partial && faultOf(values, []) === undefined) {
    // The luck of a small sample may have picked the neighbour of the right values.
    const finer = trialsOn(1);
    await refine(finer, values);
    const nearby = finer.best?.values ?? values;
    const again = nearby === values ? after : await judge(nearby, `${seed}:confirm again`);
    if (again.verdict === 'pass') [values, after] = [nearby, again];
  }
  const firstFault = faultOf(values, []);
  const { partial, verdict } = after;
  const conflicts = best && verdict !== 'pass' && !partial ? conflictsOf(tried, best) : [];
  return {
    outcome: verdict === 'pass' && firstFault !== undefined ? 'inconclusive' : OUTCOMES[verdict],
    values,
    changes: changesOf(values),
    conflicts: conflicts.map((set) => set.map((at) => names[at] as string)),
    before,
    after,
    firstFault,
    trials,
    outOfTrials,
    partial,
  };
}
