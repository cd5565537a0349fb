import type { Report, Row } from '@game/sim';

import type { Terminal } from '../../terminal/terminal.ts';
import { shown, type Sheet } from './sheet.ts';

const ENDS_SHOWN = 4;

/** One table of a report: a row for each card, wave or the like that the runs met. */
export function tableSheet({ t }: Terminal, { tables }: Report, name: string): Sheet {
  const rows = tables[name] ?? [];
  const means = [...new Set(rows.flatMap((row) => Object.keys(row.means)))];
  const hasEnds = rows.some(({ ended }) => ended > 0);
  return {
    title: name,
    headlines: [],
    names: [name, t({ en: 'Runs won', zh: '胜率' })],
    columns: [
      t({ en: 'Runs', zh: '局数' }),
      ...(hasEnds ? [t({ en: 'Ended', zh: '止步' })] : []),
      ...means,
    ],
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
export function endLines({ t }: Terminal, { tables, runs, wins, faults }: Report): string[] {
  const lost = runs - wins - faults.count;
  const share = ({ id, ended }: Row): string => `${id} (${shown(ended / lost, 'percent')})`;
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
