// The rows of a diff's tables.
import { bareName, type Json } from '@game/kernel';
import type { Translate } from '@game/kernel/engine';
import type { ContentChange, MeasuredChange, Reading, Skipped } from '../diff/result.ts';
import { m } from '../messages/index.ts';
import { unitOf } from './findings.ts';
import { formatFigure, formatRange } from './format.ts';
import { headsOf, type Figure, type Listing, type Section } from './summary.ts';

export const LONGEST = { value: 60, name: 200 };

export interface Writer {
  readonly t: Translate;
  quote(text: string, longest?: number): string;
}

const fails = (reading: Reading | null): boolean => reading?.verdict === 'fail';
export const nowFails = ({ before, after }: MeasuredChange): boolean =>
  fails(after) && !fails(before);
export const isMended = ({ before, after }: MeasuredChange): boolean =>
  fails(before) && after !== null && !fails(after);

/** Whether a reviewer should look at it. */
export function hasMoved(target: MeasuredChange): boolean {
  return target.clear || nowFails(target) || isMended(target) || !target.before || !target.after;
}

export function verdictWord(t: Translate, reading: Reading | null): string {
  if (!reading?.verdict) return '–';
  const { statuses } = m.findings;
  if (reading.verdict !== 'fail' && reading.faults > 0) return t(statuses.broken);
  return t(reading.estimate === null ? statuses.unmeasured : statuses[reading.verdict]);
}

/** What a change is of, and its two values in words. */
export function changeCells(t: Translate, change: ContentChange): [string, string, string] {
  const { kind, section, id, path, expression } = change;
  const text = (value: Json | undefined): string =>
    value === null || value === undefined
      ? ''
      : typeof value === 'string'
        ? value
        : JSON.stringify(value);
  if (kind === 'added' || kind === 'removed') return [`${section}/${id}`, '', t(m.diff[kind])];
  if (path === undefined) return [t(section === 'code' ? m.diff.code : m.diff.unlisted), '', ''];
  const { from, to } = expression ?? change;
  return [id ? `${section}/${id}` : section, text(from), text(to)];
}

export function subjectName(
  { t, quote }: Writer,
  { subject, name }: Pick<Skipped, 'subject' | 'name'>,
): string {
  if (subject === 'target') return quote(name);
  const slots = { name: quote(bareName(name)) };
  return t(subject === 'winRate' ? m.diff.winRate : m.diff.winRateAs, slots);
}

export function changesListing({ t, quote }: Writer, changes: readonly ContentChange[]): Listing {
  const rows = changes.map((change) => {
    const [what, ...values] = changeCells(t, change);
    const isPlain = !change.expression && change.kind !== 'other';
    const longest = change.expression ? LONGEST.name : LONGEST.value;
    const shown = values.map((value) => (isPlain ? value : quote(value, longest)) || '–');
    return [quote(what), quote(change.path ?? ''), ...shown];
  });
  return {
    title: t(m.diff.changes),
    heads: [m.diff.definition, m.diff.field, m.batches.before, m.batches.after].map((head) =>
      t(head),
    ),
    // Several numbers of one expression make the same row.
    rows: [...new Map(rows.map((row) => [row.join('\n'), row])).values()],
  };
}

export function figureOf(name: string, change: MeasuredChange, more: readonly string[]): Figure {
  const unit = unitOf(change);
  const sides = [change.before, change.after].map((side) =>
    side ? formatFigure(side.estimate, unit) : '–',
  );
  return {
    name,
    estimate: change.difference,
    interval: change.ci95,
    unit: unit && 'points',
    band: { min: 0, max: 0 },
    cells: [...sides, `${change.runs}`, ...more],
  };
}

export const SIDE_HEADS = [m.batches.before, m.batches.after, m.common.runs];

export function targetsSection({ t, quote }: Writer, targets: readonly MeasuredChange[]): Section {
  const figures = targets.map((target): Figure => {
    const { before, after } = target;
    const bands = [before, after].flatMap((side) =>
      side ? formatRange(side.min, side.max, unitOf(target)) : [],
    );
    const verdicts = [verdictWord(t, before), verdictWord(t, after)];
    const cells = [bands, verdicts].map((pair) => [...new Set(pair)].join(' → '));
    const tone = fails(after) ? 'bad' : isMended(target) ? 'good' : undefined;
    return {
      ...figureOf(quote(target.name), target, cells),
      tone: tone ?? (target.clear ? 'unsure' : undefined),
    };
  });
  const heads = [...SIDE_HEADS, m.targets.band, m.common.verdict];
  return {
    title: t(m.diff.targets),
    headlines: [],
    heads: headsOf(t, heads, [m.diff.target, m.diff.difference]),
    figures,
    footnotes: [],
  };
}
