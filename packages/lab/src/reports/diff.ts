// The summary of a diff.
import { printable, type Language } from '@game/kernel';
import { translator } from '@game/kernel/engine';
import type { Diff, MeasuredChange, Skipped } from '../diff/result.ts';
import { m } from '../messages/index.ts';
import { describeDifference } from './batches.ts';
import { changesListing, figureOf, isMended, LONGEST, nowFails } from './diff-rows.ts';
import { SIDE_HEADS, subjectName, targetsSection, type Writer } from './diff-rows.ts';
import { formatFigure, formatRange } from './format.ts';
import { headsOf, type Listing, type Summary } from './summary.ts';

const NAMES_SHOWN = 5;

interface DiffOptions {
  /** Whether it is not `ok` if a target fails that did not fail before. */
  readonly strict?: boolean;
  /** Makes a user's text safe for where the summary goes. */
  readonly quote?: (text: string) => string;
}

function someOf(writer: Writer, all: readonly (MeasuredChange | Skipped)[]): string {
  const { t } = writer;
  const names = all
    .slice(0, NAMES_SHOWN)
    .map((each) => subjectName(writer, { subject: 'target', ...each }));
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
    const named = diff.skipped.filter((each) => each.reason === reason);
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
      subjectName(writer, { subject, name }),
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
      return figureOf(subjectName(writer, { subject, name: rate.name }), rate, [verdict]);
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
