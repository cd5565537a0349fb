// From the runs that were played to a figure in each version, and its difference.
import { InputError } from '@game/kernel';
import { compare, simulateAsync, verdictOf, type Difference, type Setup } from '@game/sim';
import type { Asked, Question } from './questions.ts';
import type { MeasuredChange, Reading } from './result.ts';
import { runsOf, type Measurement, type RunResult, type Series } from './series.ts';

/** By seed. NaN where a run lacks the metric. */
type Values = readonly number[];

const UNKNOWN: Difference = { difference: null, ci95: null, clear: false };

/** Gives back values as the results of runs, so that they get the same intervals as any batch's. */
function replaying(setup: Setup, values: Values): Setup {
  const results = values.map((value): RunResult => ({
    won: value === 1,
    metrics: Number.isFinite(value) ? { value } : {},
  }));
  return {
    ...setup,
    async *executor({ from, to }) {
      yield results.slice(from, to);
    },
  };
}

async function meanOf(setup: Setup, values: Values, isRate: boolean): Promise<Difference> {
  if (values.length === 0) return UNKNOWN;
  const report = await simulateAsync({ ...replaying(setup, values), runs: values.length, seed: 0 });
  const { mean = null, ci95 = null } = isRate
    ? { mean: report.winRate, ci95: report.ci95 }
    : (report.metrics.value ?? {});
  return { difference: mean, ci95, clear: false };
}

async function differenceOf(
  setup: Setup,
  from: Values,
  to: Values,
  isRate: boolean,
): Promise<Difference> {
  if (from.length === 0) return UNKNOWN;
  const [before, after] = [replaying(setup, from), replaying(setup, to)];
  const found = await compare({ before, after, runs: from.length, seed: 0 });
  return (isRate ? found.winRate : found.metrics.value) ?? UNKNOWN;
}

function valueOf({ metric, onlyWins }: Question, result: RunResult | undefined): number {
  if (!result || result.failure) return NaN;
  if (metric === undefined) return Number(result.won);
  return result.won || !onlyWins ? (result.metrics[metric] ?? NaN) : NaN;
}

export async function measuredChange(measurement: Measurement): Promise<MeasuredChange> {
  const { question, sides, series } = measurement;
  const { name, metric, onlyWins } = question;
  const [{ setup }, runs, isRate] = [series[0] as Series, runsOf(series), metric === undefined];
  const seeds = Array.from({ length: runs }, (_, run) => run);
  const whole = seeds.filter((run) => series.every(({ results }) => !results[run]?.failure));
  const valuesOf = ({ results }: Series): Values =>
    whole.map((run) => valueOf(question, results[run]));

  async function read(at: 0 | 1): Promise<{ reading: Reading; values: Values } | undefined> {
    const side = sides[at];
    if (side instanceof InputError) return undefined;
    const { min, max }: Asked = question.sides[at];
    const [own, base] = [valuesOf(side.play), side.versus && valuesOf(side.versus)];
    const { difference: estimate, ci95 } = await (base
      ? differenceOf(setup, base, own, isRate)
      : meanOf(setup, own, isRate));
    const failures = seeds.flatMap(
      (run) => side.play.results[run]?.failure ?? side.versus?.results[run]?.failure ?? [],
    );
    const found = verdictOf({ name, min, max }, ci95);
    // As in a check, a target whose runs break cannot pass.
    const verdict = found === 'pass' && failures.length > 0 ? 'inconclusive' : found;
    return {
      reading: {
        ...{ estimate, ci95, faults: failures.length, firstFault: failures[0]?.message },
        ...(question.subject === 'target' && { min, max, verdict }),
      },
      values: own.map((value, run) => value - (base?.[run] ?? 0)),
    };
  }

  const [before, after] = [await read(0), await read(1)];
  const paired = question.sides[1].versus !== undefined;
  const change =
    before && after
      ? await differenceOf(setup, before.values, after.values, isRate && !paired)
      : UNKNOWN;
  return {
    ...{ name, metric, onlyWins, paired, runs },
    before: before?.reading ?? null,
    after: after?.reading ?? null,
    ...change,
    problem: sides.find((side) => side instanceof InputError)?.problems[0]?.message,
  };
}
