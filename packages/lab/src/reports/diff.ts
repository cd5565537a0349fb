// The summary of a diff.
import { bareName, printable, type Json, type Language } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import type { ContentChange, Diff, MeasuredChange, Reading, Skipped } from '../diff/result.ts';
import { m } from '../messages/index.ts';
import { describeDifference } from './batches.ts';
import { unitOf } from './findings.ts';
import { formatFigure, formatRange } from './format.ts';
import { headsOf, type Figure, type Listing, type Section, type Summary } from './summary.ts';

const NAMES_SHOWN = 5;
const LONGEST = { value: 60, name: 200 };

interface DiffOptions {
  /** Whether it is not `ok` if a target fails that did not fail before. */
  readonly strict?: boolean;
  /** Makes a user's text safe for where the summary goes. */
  readonly quote?: (text: string) => string;
}

interface Writer {
  readonly t: Translate;
  quote(text: string, longest?: number): string;
}

const fails = (reading: Reading | null): boolean => reading?.verdict === 'fail';
const nowFails = ({ before, after }: MeasuredChange): boolean => fails(after) && !fails(before);
const isMended = ({ before, after }: MeasuredChange): boolean =>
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

export function subjectName(t: Translate, subject: Skipped['subject'], name: string): string {
  if (subject === 'target') return name;
  return t(subject === 'winRate' ? m.diff.winRate : m.diff.winRateAs, { name });
}

function changesListing({ t, quote }: Writer, changes: readonly ContentChange[]): Listing {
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

function figureOf(name: string, change: MeasuredChange, more: readonly string[]): Figure {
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

const SIDE_HEADS = [m.batches.before, m.batches.after, m.common.runs];

function targetsSection({ t, quote }: Writer, targets: readonly MeasuredChange[]): Section {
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

function someOf({ t, quote }: Writer, all: readonly { readonly name: string }[]): string {
  const names = all.slice(0, NAMES_SHOWN).map(({ name }) => quote(name));
  const slots = { names: names.join('; '), count: all.length - names.length };
  return slots.count > 0 ? t(m.diff.andMore, slots) : slots.names;
}

function verdictLines(writer: Writer, { changes, winRate, targets, skipped }: Diff): string[] {
  const { t } = writer;
  if (changes.length === 0) return [t(m.diff.nothing)];
  const counts = { number: 0, added: 0, removed: 0, other: 0 };
  for (const { kind } of changes) counts[kind]++;
  const lines = [t(m.diff.counts, { ...counts, numbers: counts.number })];
  if (winRate?.ci95) {
    const [from = '', to = ''] = [winRate.before, winRate.after].map((side) =>
      formatFigure(side?.estimate ?? null, 'percent'),
    );
    const change = formatFigure(winRate.difference, 'points');
    const interval = formatRange(...winRate.ci95, 'points');
    const verdict = t(describeDifference(winRate));
    lines.push(t(m.diff.winRateLine, { from, to, verdict, change, interval }));
  }
  const left = skipped.filter(({ subject }) => subject === 'target').length;
  const moved = targets.filter(({ clear }) => clear).length;
  if (targets.length + left === 0) lines.push(t(m.diff.noTargets));
  else lines.push(t(m.diff.moved, { moved, count: targets.length, skipped: left }));
  const [failing, mended] = [targets.filter(nowFails), targets.filter(isMended)];
  if (failing.length > 0) lines.push(t(m.diff.nowFail, { names: someOf(writer, failing) }));
  if (mended.length > 0) lines.push(t(m.diff.nowPass, { names: someOf(writer, mended) }));
  return lines;
}

function notesOf(writer: Writer, diff: Diff, all: readonly MeasuredChange[]): string[] {
  const { t, quote } = writer;
  if (diff.changes.length === 0) return [];
  const skipped = [...new Set(diff.skipped.map(({ reason }) => reason))].map((reason) => {
    const named = diff.skipped
      .filter((each) => each.reason === reason)
      .map(({ subject, name }) => ({ name: subjectName(t, subject, name) }));
    return t(m.diff.skipped, { reason: t(m.diff.reasons[reason]), names: someOf(writer, named) });
  });
  const oneSided = all.flatMap(({ name, problem }) =>
    problem ? t(m.diff.oneSided, { name: quote(name), problem: quote(problem) }) : [],
  );
  const played = { game: quote(diff.game), bot: quote(diff.bot), seed: quote(`${diff.seed}`) };
  return [
    ...skipped,
    ...oneSided.slice(0, NAMES_SHOWN),
    t(m.diff.played, played),
    t(m.batches.comparisonNote),
    ...(diff.outOfTime ? [t(m.diff.timed)] : []),
  ];
}

/** Its own figures are the win rates, and its one section has the targets. The changes are its first listing. */
export function summarizeDiff(diff: Diff, language: Language, options: DiffOptions = {}): Summary {
  const t = translator(language);
  const quote = (text: string, longest = LONGEST.name): string => {
    const letters = [...printable(text)];
    const short = letters.slice(0, longest).join('') + (letters.length > longest ? '…' : '');
    return short && (options.quote?.(short) ?? short);
  };
  const writer = { t, quote };
  const { winRate, characters, targets, changes, skipped, partial } = diff;
  const rates = [...(winRate ? [winRate] : []), ...characters];
  const all = [...rates, ...targets];
  const [brokeBefore, brokeAfter] = (['before', 'after'] as const).map(
    (side) => all.find((each) => each[side]?.faults)?.[side]?.firstFault,
  );
  const notMeasured: Listing = {
    title: t(m.diff.notMeasured),
    heads: [t(m.summary.figure), t(m.diff.reason)],
    rows: skipped.map(({ subject, name, reason }) => [
      quote(subjectName(t, subject, name)),
      t(m.diff.reasons[reason]),
    ]),
  };
  const notes = notesOf(writer, diff, all);
  return {
    title: t(m.diff.title, { before: quote(diff.before), after: quote(diff.after) }),
    headlines: verdictLines(writer, diff),
    heads: headsOf(t, [...SIDE_HEADS, m.common.verdict], [m.summary.figure, m.diff.difference]),
    figures: rates.map((rate) => {
      const subject = rate === winRate ? 'winRate' : 'character';
      const verdict = rate.ci95 ? t(describeDifference(rate)) : '–';
      return figureOf(subjectName(t, subject, quote(bareName(rate.name))), rate, [verdict]);
    }),
    footnotes: targets.length > 0 ? [] : notes,
    sections: targets.length > 0 ? [{ ...targetsSection(writer, targets), footnotes: notes }] : [],
    listings: [changesListing(writer, changes), notMeasured].filter(({ rows }) => rows.length > 0),
    partial: partial ? t(m.summary.partial) : undefined,
    warnings: [
      ...(brokeBefore === undefined ? [] : [t(m.diff.brokeBefore, { fault: quote(brokeBefore) })]),
      ...(brokeAfter === undefined ? [] : [t(m.diff.brokeAfter, { fault: quote(brokeAfter) })]),
    ],
    ok: brokeAfter === undefined && !partial && !(options.strict && targets.some(nowFails)),
  };
}
