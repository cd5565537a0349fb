// The summaries of a simulation and of a comparison.
import type { Language, Text } from '@game/kernel';
import type { Comparison, Difference, Report, Row } from '@game/sim';
import { formatFigure, percent } from './format.ts';
import { faultWarnings, headsOf, partialNote, translator } from './summary.ts';
import type { Figure, Section, Summary, Translate } from './summary.ts';

const ENDS_SHOWN = 4;

export function describeDifference({ clear, difference }: Difference): Text {
  if (!clear) return { en: 'no clear difference', zh: '无明显差异' };
  return (difference ?? 0) > 0 ? { en: 'higher', zh: '升高' } : { en: 'lower', zh: '降低' };
}

/** The columns that a table's rows fill: whether lost runs end at any, and the names of their means. */
export function columnsOf(rows: readonly Row[]): { hasEnds: boolean; means: string[] } {
  return {
    hasEnds: rows.some(({ ended }) => ended > 0),
    means: [...new Set(rows.flatMap((row) => Object.keys(row.means)))],
  };
}

function common(
  t: Translate,
  sides: readonly [Report, ...Report[]],
  partial: boolean,
): Pick<Summary, 'title' | 'partial' | 'warnings' | 'ok'> {
  const [{ game, mode, bot, runs, seed }] = sides;
  const count = sides.reduce((sum, { faults }) => sum + faults.count, 0);
  const examples = sides.flatMap(({ faults }) =>
    faults.first.map(({ run, message }) => `#${run}: ${message}`),
  );
  return {
    title: t(
      {
        en: '{game} {mode}, {bot} bot, {runs} runs, seed {seed}',
        zh: '{game} {mode}，{bot} 机器人，{runs} 局，种子 {seed}',
      },
      { game, mode, bot, runs, seed },
    ),
    partial: partialNote(t, partial),
    warnings: faultWarnings(t, count, examples),
    ok: count === 0,
  };
}

/** A row for each card, wave or the like that the runs met. */
function tableSection(t: Translate, name: string, rows: readonly Row[]): Section {
  const { hasEnds, means } = columnsOf(rows);
  return {
    title: name,
    headlines: [],
    heads: headsOf(
      t,
      [{ en: 'Runs', zh: '局数' }, ...(hasEnds ? [{ en: 'Ended', zh: '止步' }] : []), ...means],
      [name, { en: 'Runs won', zh: '胜率' }],
    ),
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
    footnotes: [
      t({
        en: 'Each row is among the runs that met it, so it only correlates: long runs meet more. game compare --add measures worth.',
        zh: '每行只统计遇到它的对局，因此仅是相关而非因果：走得越远遇到的越多。game compare --add 可衡量其真实价值。',
      }),
    ],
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
    return t(
      { en: 'Lost runs end at {table} {places}', zh: '败局多止步于 {table} {places}' },
      { table, places },
    );
  });
}

/** It shows the metrics, or in their place the `table` of that name if the report has one. */
export function summarizeSim(report: Report, language: Language, table?: string): Summary {
  const t = translator(language);
  const { winRate, ci95, digest, metrics } = report;
  const shared = common(t, [report], report.partial);
  const appendices = Object.entries(report.tables).map(([name, rows]) =>
    tableSection(t, name, rows),
  );
  const picked = appendices.find(({ title }) => title === table);
  if (picked) return { ...picked, ...shared };
  const tables = Object.keys(report.tables).join(', ');
  const extreme = ({ value, run }: { value: number; run: number }): string =>
    `${Number.isInteger(value) ? value : formatFigure(value)} (#${run})`;
  return {
    ...shared,
    headlines: [
      t(
        {
          en: 'Won {rate} (95% interval {low} to {high})',
          zh: '胜率 {rate}（95% 区间 {low} 至 {high}）',
        },
        { rate: percent(winRate), low: percent(ci95[0]), high: percent(ci95[1]) },
      ),
      ...endLines(t, report),
    ],
    heads: headsOf(t, [
      { en: 'Std. dev.', zh: '标准差' },
      { en: 'Lowest', zh: '最低' },
      { en: 'Highest', zh: '最高' },
    ]),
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
      t({
        en: 'The interval is that of the mean. --replay N prints the replay of run #N.',
        zh: '区间指均值的区间。--replay N 可输出第 #N 局的回放。',
      }),
      ...(tables
        ? [
            t(
              {
                en: '--table prints one of: {tables}.',
                zh: '--table 可输出以下明细表：{tables}。',
              },
              { tables },
            ),
          ]
        : []),
      t({ en: 'Digest {digest}', zh: '摘要 {digest}' }, { digest }),
    ],
    appendices,
  };
}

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
  const [from, to] = [percent(before.winRate), percent(after.winRate)];
  return {
    ...common(t, [before, after], comparison.partial),
    headlines: [
      t(
        {
          en: 'Won {from} before and {to} after: {verdict}',
          zh: '胜率由 {from} 变为 {to}：{verdict}',
        },
        { from, to, verdict: t(describeDifference(winRate)) },
      ),
    ],
    heads: headsOf(t, [
      { en: 'Before', zh: '改动前' },
      { en: 'After', zh: '改动后' },
      { en: 'Verdict', zh: '结论' },
    ]),
    figures: [
      { ...figureOf('winRate', winRate, [from, to]), unit: 'points' },
      ...Object.entries(metrics).map(([name, change]) =>
        figureOf(
          name,
          change,
          [before, after].map((side) => side.metrics[name]?.mean ?? ''),
        ),
      ),
    ],
    footnotes: [
      t({
        en: 'Each estimate is after minus before, on the same seeds. About one row in twenty looks clear by chance.',
        zh: '估计值为相同种子下改动后减去改动前。约二十行中会有一行因巧合而显得有差异。',
      }),
    ],
  };
}
