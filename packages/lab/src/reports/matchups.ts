import type { Language } from '@game/kernel';
import { translator } from '@game/kernel/engine';
import type { Matchups } from '../jobs/matchups.ts';
import { m } from '../messages/index.ts';
import { batchHead } from './batches.ts';
import { percent } from './format.ts';
import { headsOf, type Summary } from './summary.ts';

export function summarizeMatchups(matchups: Matchups, language: Language): Summary {
  const t = translator(language);
  const { game, mode, of, names, matrix, runs, seed, partial } = matchups;
  const cells = matrix.map((row, at) =>
    row.map((cell, column) => {
      if (!cell) return undefined;
      const { winRate, ci95 } = cell;
      const back = matrix[column]?.[at]?.winRate ?? winRate;
      return {
        text: `${percent(winRate)} ±${(50 * (ci95[1] - ci95[0])).toFixed(1)}`,
        heat: winRate - back,
      };
    }),
  );
  return {
    ...batchHead(t, [{ ...matchups, bot: '' }], partial),
    title: t(m.matchups.title, { game, mode, of, runs, seed }),
    headlines: [t(m.matchups.headline)],
    grid: { names, cells },
    heads: headsOf(t, [m.matchups.draws, m.common.runs], [m.matchups.matchup, m.batches.runsWon]),
    figures: matrix.flatMap((row, at) =>
      row.flatMap((cell, column) =>
        cell
          ? {
              name: t(m.matchups.against, { row: names[at] ?? '', column: names[column] ?? '' }),
              estimate: cell.winRate,
              interval: cell.ci95,
              unit: 'percent',
              cells: [percent(cell.drawRate), `${cell.runs}`],
            }
          : [],
      ),
    ),
    footnotes: [t(m.matchups.note)],
  };
}
