import type { Game, Seed } from '@game/kernel';
import { checkCount, type Watch } from '../batch/batch.ts';
import { Z95, type Interval } from '../statistics/intervals.ts';
import { Sample } from './sample.ts';
import { checkAims, isInBand, verdictOf, type Aim, type Target, type Verdict } from './target.ts';

export interface Checklist<G extends Game = Game, Options = unknown> {
  readonly targets: readonly Target<G, Options>[];
  readonly seed: Seed;
  /** The most runs to spend on a target that sets none itself. The default is 2,000. */
  readonly budget?: number;
}

export interface Finding extends Aim {
  readonly verdict: Verdict;
  /** Whether the figures are a change from another setup. */
  readonly paired: boolean;
  readonly estimate: number | null;
  /** It holds the truth 95 times in 100, however early the sampling stopped. */
  readonly interval: Interval | null;
  readonly runs: number;
  /** Runs that broke. They count for nothing. */
  readonly faults: number;
  readonly firstFault?: string;
}

export interface Checked {
  /** `fail` if any target fails, and `pass` if all pass. */
  readonly verdict: Verdict;
  readonly seed: Seed;
  readonly targets: readonly Finding[];
  readonly partial: boolean;
}

/**
 * The 5% chance of a wrong interval is shared out among the looks: 0.5% for each of the four early
 * ones, and 3% for the last.
 */
const EARLY_SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2];
const Z_EARLY = 2.807033768343811;
const Z_LAST = 2.17009037758456;
/** With fewer runs than this, a skewed metric's interval cannot be trusted that far out. */
const FEWEST_FOR_A_LOOK = 30;

function looksOf(budget: number): (readonly [runs: number, z: number])[] {
  const early = EARLY_SHARES.map((share) => Math.round(share * budget))
    .filter((runs) => runs >= FEWEST_FOR_A_LOOK)
    .map((runs) => [runs, Z_EARLY] as const);
  return [...early, [budget, early.length > 0 ? Z_LAST : Z95]];
}

function unplayed<G extends Game, O>({ setup, versus, ...aim }: Target<G, O>): Finding {
  const figures = { estimate: null, interval: null, runs: 0, faults: 0 };
  return { ...aim, verdict: 'inconclusive', paired: versus !== undefined, ...figures };
}

function needsMore(finding: Finding | undefined): boolean {
  if (!finding) return true;
  const { verdict, runs, estimate, enough = Infinity } = finding;
  return verdict === 'inconclusive' && !(runs >= enough && isInBand(finding, estimate));
}

/** Judges each target, playing more only until its interval lies inside its band or outside it. */
export async function check<G extends Game, Options>(
  { targets, seed, budget }: Checklist<G, Options>,
  watch: Watch<Checked> = {},
): Promise<Checked> {
  checkAims(targets);
  if (budget !== undefined) checkCount(budget, 'runs');
  const samples = Sample.group(targets, budget);
  const findings = new Map<Target<G, Options>, Finding>();
  const isOpen = (target: Target<G, Options>): boolean => needsMore(findings.get(target));
  const isWanted = ({ estimators }: Sample<G, Options>): boolean =>
    [...estimators.keys()].some(isOpen);
  const games = (runsOf: (sample: Sample<G, Options>) => number): number =>
    samples.reduce((sum, sample) => sum + sample.cost * runsOf(sample), 0);
  const report = (): void =>
    watch.onProgress?.(
      games(({ runs }) => runs),
      games((sample) => (isWanted(sample) ? sample.budget : sample.runs)),
    );

  const checked = (partial: boolean): Checked => {
    const found = targets.map((target) => findings.get(target) ?? unplayed(target));
    const verdict = (['fail', 'inconclusive'] as const).find((worst) =>
      found.some((finding) => finding.verdict === worst),
    );
    return { verdict: verdict ?? 'pass', seed, targets: found, partial };
  };

  let partial = false;
  // Every target has its first look before any has a second, so a stop leaves something on each.
  for (let look = 0; look <= EARLY_SHARES.length && !partial; look++) {
    for (const sample of samples.filter(isWanted)) {
      const [to, z] = looksOf(sample.budget)[look] ?? [];
      if (to === undefined) continue;
      await sample.grow(seed, to, watch, report);
      const { runs, faults, firstFault } = sample;
      partial ||= runs < to;
      for (const [target, estimator] of sample.estimators) {
        if (!isOpen(target)) continue;
        const { setup, versus, ...aim } = target;
        const interval = estimator.interval(z);
        // A look that was cut short was not planned for, so it settles nothing.
        const verdict = runs < to ? 'inconclusive' : verdictOf(aim, interval);
        const figures = { estimate: estimator.estimate(), interval, runs, faults, firstFault };
        findings.set(target, { ...aim, verdict, paired: versus !== undefined, ...figures });
      }
      watch.onPartial?.(() => checked(true));
    }
  }
  return checked(partial);
}
