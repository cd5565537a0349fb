// Shares the time among the figures. What a run costs is known only by playing it.
import type { Watch } from '@game/sim';
import type { Subject } from './result.ts';
import { runsOf, type Measurement, type Series } from './series.ts';

export interface Limits {
  /** Seeds for each figure. The default is a target's budget, and 2,000 for a win rate. */
  readonly runs?: number;
  /** When play ends. The default is 50, or no limit if there are `runs`. */
  readonly seconds?: number;
}

const USUAL_SECONDS = 50;
/** Fewer seeds than this say nothing. The win rate gets them whatever the time. */
export const FEWEST_RUNS = 16;
/** The first run pays for starting up, and the next two show what a run costs. */
const FIRST_STEPS = [1, 3, FEWEST_RUNS];
const GROWTH = 1.5;
/** Of the time. What one subject does not need goes to the others. */
const SHARES: Readonly<Record<Subject, number>> = { winRate: 0.25, character: 0.3, target: 0.45 };

/** Figures that are read from the same runs. */
interface Group {
  readonly series: readonly Series[];
  readonly subjects: Set<Subject>;
  budget: number;
  spentMs: number;
  /** What a seed took in its last step. */
  seedMs: number;
}

function nextStep({ series, budget }: Group): number {
  const played = runsOf(series);
  return Math.min(budget, FIRST_STEPS.find((step) => step > played) ?? Math.ceil(GROWTH * played));
}

function groupsOf(measurements: readonly Measurement[], runs: number | undefined): Group[] {
  const groups: Group[] = [];
  for (const { question, series } of measurements) {
    const known = groups.find(
      (group) =>
        group.series.length === series.length &&
        group.series.every((each, at) => each === series[at]),
    );
    const group = known ?? { series, subjects: new Set(), budget: 0, spentMs: 0, seedMs: 0 };
    if (!known) groups.push(group);
    group.subjects.add(question.subject);
    group.budget = Math.max(group.budget, runs ?? question.budget);
  }
  return groups;
}

/** Plays in growing steps, always for the group that will then have had least of its share. Says whether time ran out. */
export async function playAll(
  measurements: readonly Measurement[],
  { runs, seconds = runs === undefined ? USUAL_SECONDS : Infinity }: Limits,
  watch: Watch,
): Promise<boolean> {
  const groups = groupsOf(measurements, runs);
  const all = [...new Set(groups.flatMap(({ series }) => series))];
  const countOf = (subject: Subject): number =>
    groups.filter(({ subjects }) => subjects.has(subject)).length;
  const shares = new Map(
    groups.map((group) => [
      group,
      [...group.subjects].reduce((sum, subject) => sum + SHARES[subject] / countOf(subject), 0),
    ]),
  );
  const budgets = all.map((each) =>
    Math.max(...groups.map(({ series, budget }) => (series.includes(each) ? budget : 0))),
  );
  const most = budgets.reduce((sum, budget) => sum + budget, 0);
  const started = performance.now();
  let deadline = Infinity;
  const signal = {
    get aborted(): boolean {
      return watch.signal?.aborted === true || performance.now() >= deadline;
    },
  };

  function report(): void {
    const played = all.reduce((sum, { results }) => sum + results.length, 0);
    const inTime = (played * 1000 * seconds) / (performance.now() - started);
    watch.onProgress?.(played, Math.max(played, Math.min(most, Math.round(inTime) || most)));
  }

  async function step(group: Group): Promise<void> {
    const [played, to, from] = [runsOf(group.series), nextStep(group), performance.now()];
    const own = { signal, breathe: watch.breathe };
    await Promise.all(group.series.map((each) => each.grow(to, own, report)));
    if (played === 0) return;
    const took = performance.now() - from;
    group.spentMs += took;
    group.seedMs = took / Math.max(1, runsOf(group.series) - played);
  }

  const [first] = groups;
  while (first && !signal.aborted && runsOf(first.series) < Math.min(first.budget, FEWEST_RUNS))
    await step(first);
  // Bots calibrate in their first runs. However long that takes, half of the time is left for play.
  deadline = Math.max(started + 1000 * seconds, performance.now() + 500 * seconds);

  const used = (group: Group): number =>
    (group.spentMs + group.seedMs * (nextStep(group) - runsOf(group.series))) /
    (shares.get(group) as number);
  for (;;) {
    const open = groups.filter(({ series, budget }) => runsOf(series) < budget);
    if (open.length === 0 || signal.aborted) return open.length > 0 && !watch.signal?.aborted;
    await step(open.reduce((least, group) => (used(group) < used(least) ? group : least)));
  }
}
