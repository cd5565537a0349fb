// What is said of an experiment that has been played again.
import { printable, type Language } from '@game/kernel';
import { translator } from '@game/kernel/engine';
import { m } from '../messages/index.ts';
import { batchHead, summarizeComparison, summarizeSim } from '../reports/batches.ts';
import { formatFigure, formatRange } from '../reports/format.ts';
import { summarizeRanking } from '../reports/ranking.ts';
import { headsOf, type Summary } from '../reports/summary.ts';
import { summarizeCheck, summarizeTune } from '../reports/targets.ts';
import { isPartial, type Experiment, type Versions } from './experiment.ts';
import { alignMeasures, digestsOf, measuresOf, type Measure } from './measures.ts';

/** JavaScript engines differ in the last bits of the functions that statistics use. */
const TOLERANCE = 1e-9;
const DIFFERENCES_SHOWN = 10;

function summarizeSweep(sweep: Experiment<'sweep'>, language: Language): Summary {
  const t = translator(language);
  const [first, ...others] = sweep.result.points.map(({ report }) => report);
  const partial = isPartial(sweep);
  return {
    ...(first
      ? batchHead(t, [first, ...others], partial)
      : { title: sweep.name, partial: t(m.summary.partial), warnings: [], ok: false }),
    headlines: [],
    heads: headsOf(t, [], [m.rerun.values, m.batches.runsWon]),
    figures: measuresOf(sweep).map((measure) => ({ ...measure, cells: [] })),
    footnotes: [],
  };
}

export function summarizeExperiment(experiment: Experiment, language: Language): Summary {
  const { type, result, name } = experiment;
  if (type === 'sim') return summarizeSim(result, language);
  if (type === 'compare') return summarizeComparison(result, language);
  if (type === 'rank') return summarizeRanking(result, language);
  if (type === 'check') return summarizeCheck(result, language, { file: name });
  if (type === 'tune') return summarizeTune(result, language, name);
  return summarizeSweep(experiment, language);
}

/** A figure, a digest or a version, as it was stored and as it is now. Null where there is none. */
export interface Departure {
  readonly name: string;
  readonly stored: string | null;
  readonly now: string | null;
}

export interface Rerun {
  /** Null if either was stopped early, so that they cannot be compared. */
  readonly matches: boolean | null;
  readonly differences: readonly Departure[];
  /** Those of the engine and the packs that are not as they were. */
  readonly versions: readonly Departure[];
}

function isSame(a: Measure | undefined, b: Measure | undefined): boolean {
  if (!a || !b) return false;
  const [ours = [], theirs = []] = [a, b].map(({ estimate, interval }) =>
    [estimate, interval?.[0], interval?.[1]].map((x) => (Number.isFinite(x) ? Number(x) : null)),
  );
  return ours.every((x, at) => {
    const y = theirs[at] ?? null;
    if (x === null || y === null) return x === y;
    return Math.abs(x - y) <= TOLERANCE * Math.max(1, Math.abs(x));
  });
}

function figureText(measure: Measure | undefined): string | null {
  if (!measure) return null;
  const { of, estimate, interval, unit } = measure;
  if (of === 'number') return `${estimate}`;
  return `${formatFigure(estimate, unit)} (${formatRange(interval?.[0], interval?.[1], unit)})`;
}

function changedVersions(stored: Versions, now: Versions): Departure[] {
  const [before, after] = [stored, now].map(
    ({ game, rules, packs }) =>
      new Map([
        [`${game} rules`, `${rules}`],
        ...packs.map(({ id, version, hash }) => [`pack ${id}`, `${version} (${hash})`] as const),
      ]),
  ) as [Map<string, string>, Map<string, string>];
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, stored: before.get(name) ?? null, now: after.get(name) ?? null }))
    .filter((each) => each.stored !== each.now);
}

export function compareRerun(stored: Experiment, now: Experiment): Rerun {
  const versions = changedVersions(stored.versions, now.versions);
  if (isPartial(stored) || isPartial(now)) return { matches: null, differences: [], versions };
  const [before = '', after = ''] = [stored, now].map((each) => digestsOf(each).join(' '));
  const differences = [
    ...(before === after ? [] : [{ name: 'digest', stored: before, now: after }]),
    ...alignMeasures([stored, now])
      .filter(([a, b]) => !isSame(a, b))
      .map(([a, b]) => ({ name: (a ?? b)?.name ?? '', stored: figureText(a), now: figureText(b) })),
  ];
  return { matches: differences.length === 0, differences, versions };
}

export function describeRerun(rerun: Rerun, name: string, language: Language): string[] {
  const t = translator(language);
  const { matches, differences, versions } = rerun;
  const line = ({ name, stored, now }: Departure): string =>
    `  ${t(m.rerun.departure, { name, stored: stored ?? '-', now: now ?? '-' })}`;
  const more = differences.length - DIFFERENCES_SHOWN;
  const verdict = matches === null ? m.rerun.stopped : matches ? m.rerun.matches : m.rerun.differs;
  const causes =
    versions.length > 0 ? [t(m.rerun.versions), ...versions.map(line)] : [t(m.rerun.sameVersions)];
  return [
    t(verdict, { name }),
    ...differences.slice(0, DIFFERENCES_SHOWN).map(line),
    ...(more > 0 ? [`  ${t(m.rerun.more, { count: more })}`] : []),
    ...(matches === false ? causes : []),
  ].map(printable);
}
