import type { Game, Seed } from '@game/kernel';
import { checkCount, type Watch } from '../batch/batch.ts';
import type { Interval } from '../statistics/intervals.ts';
import { budgetToSettle, shortBudgets, type ShortBudget } from './budgets.ts';
import { judge, looksOf, MOST_LOOKS } from './looks.ts';
import { samplesOf } from './grouping.ts';
import type { Sample } from './sample.ts';
import { checkSpecs, DEFAULT_BUDGET, isInBand, isPaired } from './target.ts';
import type { Target, TargetSpec, Verdict } from './target.ts';

export interface CheckOptions<G extends Game = Game, Options = unknown> {
  readonly targets: readonly Target<G, Options>[];
  readonly seed: Seed;
  /** The most runs to spend on a target that sets none itself. The default is 2,000. */
  readonly budget?: number;
}

export interface Finding extends TargetSpec {
  readonly verdict: Verdict;
  /** Whether the figures are a change from another setup. */
  readonly paired: boolean;
  /** Null if no run gave the figure. */
  readonly estimate: number | null;
  /** It holds the truth 95 times in 100, however early the sampling stopped. */
  readonly interval: Interval | null;
  /** For a piece, those that had it. */
  readonly runs: number;
  /** If its budget did not settle it, one that probably would. */
  readonly needed?: number;
  /** Runs that broke. They are left out of the figures, and a target with any cannot pass. */
  readonly faults: number;
  readonly firstFault?: string;
}

export interface CheckReport {
  /** `fail` if any target fails, and `pass` if all pass. */
  readonly verdict: Verdict;
  readonly seed: Seed;
  readonly targets: readonly Finding[];
  readonly partial: boolean;
}

export interface CheckWatch<Result = CheckReport> extends Watch<Result> {
  /** Called before any run is played, if a budget is too small for its band. */
  onShortBudgets?(short: readonly ShortBudget[]): void;
}

function unplayed<G extends Game, O>(target: Target<G, O>): Finding {
  const { setup, versus, piece, ...spec } = target;
  const figures = { estimate: null, interval: null, runs: 0, faults: 0 };
  return { ...spec, verdict: 'inconclusive', paired: isPaired(target), ...figures };
}

function needsMore(finding: Finding | undefined): boolean {
  if (!finding) return true;
  const { verdict, runs, estimate, faults, enough = Infinity } = finding;
  if (verdict !== 'inconclusive' || faults > 0) return false;
  return !(runs >= enough && isInBand(finding, estimate));
}

/** Also for a target that had passed, when runs played for another show its setup to break. */
function withFaults<G extends Game, O>(finding: Finding, sample: Sample<G, O>): Finding {
  const { runs, faults, firstFault } = sample;
  if (faults === 0) return finding;
  const verdict = finding.verdict === 'fail' ? 'fail' : 'inconclusive';
  return { ...finding, verdict, runs, faults, firstFault };
}

/** Judges each target, playing more only until its interval lies inside its band or outside it. */
export async function check<G extends Game, Options>(
  { targets, seed, budget = DEFAULT_BUDGET }: CheckOptions<G, Options>,
  watch: CheckWatch = {},
): Promise<CheckReport> {
  checkSpecs(targets);
  checkCount(budget, 'runs');
  const samples = samplesOf(targets, seed, budget);
  const short = shortBudgets(targets, budget);
  if (short.length > 0) watch.onShortBudgets?.(short);
  const findings = new Map<Target<G, Options>, Finding>();
  const isOpen = (target: Target<G, Options>): boolean => needsMore(findings.get(target));
  const isWanted = ({ estimates }: Sample<G, Options>): boolean =>
    [...estimates.keys()].some(isOpen);
  const games = (runsOf: (sample: Sample<G, Options>) => number): number =>
    samples.reduce((sum, sample) => sum + sample.gamesAt(runsOf(sample)), 0);
  const report = (): void =>
    watch.onProgress?.(
      games(({ runs }) => runs),
      games((sample) => (isWanted(sample) ? sample.budget : sample.runs)),
    );

  const checked = (partial: boolean): CheckReport => {
    const found = targets.map((target) => findings.get(target) ?? unplayed(target));
    const verdict = (['fail', 'inconclusive'] as const).find((worst) =>
      found.some((finding) => finding.verdict === worst),
    );
    return { verdict: verdict ?? 'pass', seed, targets: found, partial };
  };

  let partial = false;
  // Every target has its first look before any has a second, so a stop leaves something on each.
  for (let turn = 0; turn < MOST_LOOKS && !partial; turn++) {
    for (const sample of samples.filter(isWanted)) {
      const look = looksOf(sample.budget, [...sample.estimates.keys()].some(isPaired))[turn];
      if (!look) continue;
      await sample.grow(look.runs, watch, report);
      const { runs } = sample;
      const cutShort = runs < look.runs;
      partial ||= cutShort;
      for (const [target, known] of sample.estimates) {
        let finding = findings.get(target);
        if (!finding || needsMore(finding)) {
          const [{ verdict, interval }, estimate] = [judge(target, known, look), known.estimate()];
          // A look that was cut short was not planned for, so it settles nothing.
          finding = {
            ...unplayed(target),
            ...(!cutShort && { verdict }),
            estimate,
            interval,
            runs: known.runs ?? runs,
          };
          if (look.last && !cutShort && verdict === 'inconclusive' && interval && estimate !== null)
            finding = {
              ...finding,
              needed: budgetToSettle(target, estimate, interval, target.budget ?? budget),
            };
        }
        findings.set(target, withFaults(finding, sample));
      }
      sample.focus?.(isOpen);
      if (!cutShort) sample.checkMetrics(look.last);
      // A sample that is settled leaves the plan, which may then be complete.
      report();
      watch.onPartial?.(() => checked(true));
    }
  }
  return checked(partial);
}
