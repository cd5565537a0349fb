// The summaries of a simulation and of a comparison.
import { printable, type Language, type Text } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import type { Comparison, Difference, Report, Row } from '@game/sim';
import { m } from '../messages/index.ts';
import { PROGRAM_BOT } from '../program.ts';
import { formatFigure, percent } from './format.ts';
import { faultWarnings, headsOf, type Figure, type Section, type Summary } from './summary.ts';

const ENDS_SHOWN = 4;

export function describeDifference({ clear, difference }: Difference): Text {
  if (!clear) return m.batches.noClearDifference;
  return (difference ?? 0) > 0 ? m.batches.higher : m.batches.lower;
}

/** The columns that a table's rows fill: whether lost runs end at any, and the names of their means. */
export function columnsOf(rows: readonly Row[]): { hasEnds: boolean; means: string[] } {
  return {
    hasEnds: rows.some(({ ended }) => ended > 0),
    means: [...new Set(rows.flatMap((row) => Object.keys(row.means)))],
  };
}

type Played = Pick<Report, 'game' | 'mode' | 'bot' | 'runs' | 'seed' | 'faults'>;

export function batchHead(
  t: Translate,
  sides: readonly [Played, ...Played[]],
  partial: boolean,
): Pick<Summary, 'title' | 'partial' | 'warnings' | 'ok'> {
  const [{ game, mode, bot, runs, seed }] = sides;
  const count = sides.reduce((sum, { faults }) => sum + faults.count, 0);
  const examples = sides.flatMap(({ faults }) =>
    faults.first
      // Those that were not played all say the same.
      .filter(({ code }, at) => code !== 'notPlayed' || faults.first[at - 1]?.code !== code)
      .map(({ run, message }) => `#${run}: ${message}`),
  );
  const commands = [...new Set(sides.map((side) => printable(side.game)))].join(' → ');
  return {
    title:
      bot === PROGRAM_BOT
        ? t(m.batches.programTitle, { game: commands, runs, seed })
        : t(m.batches.title, { game, mode, bot, runs, seed }),
    partial: partial ? t(m.summary.partial) : undefined,
    warnings: faultWarnings(t, count, examples),
    ok: count === 0,
  };
}

/** A row for each card, wave or the like that the runs met. */
function tableSection(t: Translate, name: string, rows: readonly Row[]): Section {
  const { hasEnds, means } = columnsOf(rows);
  const cells = [m.common.runs, ...(hasEnds ? [m.batches.ended] : []), ...means];
  return {
    title: name,
    headlines: [],
    heads: headsOf(t, cells, [name, m.batches.runsWon]),
    figures: rows.map((row) => ({
      name: row.id,
      estimate: row.winRate,
      interval: row.ci95,
      unit: 'percent',
      cells: [
        `${row.runs}`,
        ...(hasEnds ? [`${row.ended}`] : []),
        ...means.map((column) => row.means[column] ?? 0),
      ],
    })),
    footnotes: [t(m.batches.correlationNote)],
  };
}

/** For each table that knows, the places where most lost runs ended. */
function endLines(t: Translate, { tables, runs, wins, faults }: Report): string[] {
  const lost = runs - wins - faults.count;
  const share = ({ id, ended }: Row): string => `${id} (${percent(ended / lost)})`;
  return Object.entries(tables).flatMap(([table, rows]) => {
    const worst = rows.filter(({ ended }) => ended > 0).sort((a, b) => b.ended - a.ended);
    const places = worst.slice(0, ENDS_SHOWN).map(share).join(', ');
    if (worst.length === 0) return [];
    return t(m.batches.whereRunsEnd, { table, places });
  });
}

function seatLines(
  t: Translate,
  { seats = [], bots = {}, drawRate = 0, drawCi95 = [0, 1] }: Report,
): string[] {
  const slots = (
    value: number,
    [low, high]: readonly [number, number],
  ): Record<string, string> => ({
    rate: percent(value),
    low: percent(low),
    high: percent(high),
  });
  const named = Object.keys(bots).length > 1 ? Object.entries(bots) : [];
  return [
    ...named.map(([name, { winRate, ci95 }]) =>
      t(m.seats.bot, { name: printable(name), ...slots(winRate, ci95) }),
    ),
    ...seats.map(({ winRate, ci95 }, seat) => t(m.seats.seat, { seat, ...slots(winRate, ci95) })),
    t(m.seats.draws, slots(drawRate, drawCi95)),
  ];
}

/** It shows the metrics, or in their place the `table` of that name if the report has one. */
export function summarizeSim(report: Report, language: Language, table?: string): Summary {
  const t = translator(language);
  const { winRate, ci95, digest, metrics } = report;
  const shared = batchHead(t, [report], report.partial);
  const appendices = Object.entries(report.tables).map(([name, rows]) =>
    tableSection(t, name, rows),
  );
  const picked = appendices.find(({ title }) => title === table);
  if (picked) return { ...picked, ...shared };
  const tables = Object.keys(report.tables).join(', ');
  const extreme = ({ value, run }: { value: number; run: number }): string =>
    `${Number.isInteger(value) ? value : formatFigure(value)} (#${run})`;
  const [rate = '', low = '', high = ''] = [winRate, ...ci95].map(percent);
  return {
    ...shared,
    headlines: report.seats
      ? seatLines(t, report)
      : [t(m.batches.winRate, { rate, low, high }), ...endLines(t, report)],
    heads: headsOf(t, [m.batches.stdDev, m.batches.lowest, m.batches.highest]),
    figures: [
      { name: 'winRate', estimate: winRate, interval: ci95, unit: 'percent', cells: ['', '', ''] },
      ...Object.entries(metrics).map(([name, { mean, ci95, sd, lowest, highest }]) => ({
        name,
        estimate: mean,
        interval: ci95,
        band: { min: lowest.value, max: highest.value },
        cells: [sd, extreme(lowest), extreme(highest)],
      })),
    ],
    footnotes: [
      t(report.bot === PROGRAM_BOT ? m.batches.programNote : m.batches.metricsNote),
      ...(tables ? [t(m.batches.tablesNote, { tables })] : []),
      t(m.batches.digest, { digest }),
    ],
    appendices,
  };
}

const SEAT_RATE = /^(drawRate|advantage|firstSeatAdvantage)$|\.winRate$/;

export function summarizeComparison(comparison: Comparison, language: Language): Summary {
  const t = translator(language);
  const { before, after, winRate, metrics } = comparison;
  const figureOf = (name: string, change: Difference, sides: Figure['cells']): Figure => ({
    name,
    estimate: change.difference,
    interval: change.ci95,
    band: { min: 0, max: 0 },
    cells: [...sides, t(describeDifference(change))],
  });
  const metricOf = (name: string, change: Difference): Figure => {
    const means = [before, after].map((side) => side.metrics[name]?.mean ?? '');
    if (!after.seats || !SEAT_RATE.test(name)) return figureOf(name, change, means);
    const rates = means.map((mean) => (mean === '' ? mean : percent(mean)));
    return { ...figureOf(name, change, rates), unit: 'points' };
  };
  const isSame = before.digest === after.digest && after.runs > 0;
  const [from, to] = [percent(before.winRate), percent(after.winRate)];
  return {
    ...batchHead(t, [before, after], comparison.partial),
    headlines: [
      t(m.batches.winRateChange, { from, to, verdict: t(describeDifference(winRate)) }),
      ...(isSame ? [t(m.batches.noEffect)] : []),
    ],
    heads: headsOf(t, [m.batches.before, m.batches.after, m.common.verdict]),
    figures: [
      { ...figureOf('winRate', winRate, [from, to]), unit: 'points' },
      ...Object.entries(metrics).map(([name, change]) => metricOf(name, change)),
    ],
    footnotes: [t(m.batches.comparisonNote)],
  };
}
