import type { Survey } from '@game/kernel';
import { wilson, type Interval } from '../statistics/intervals.ts';

/** Something that runs met, such as a card or a wave. Its win rate is a correlation, not its worth. */
export interface Row {
  readonly id: string;
  /** How many runs met it. The other figures are among those. */
  readonly runs: number;
  readonly winRate: number;
  readonly ci95: Interval;
  /** How many lost runs ended there. */
  readonly ended: number;
  readonly means: Readonly<Record<string, number>>;
}

interface Sums {
  runs: number;
  wins: number;
  ended: number;
  readonly columns: Map<string, number>;
}

function entry<T>(map: Map<string, T>, key: string, fresh: () => T): T {
  if (!map.has(key)) map.set(key, fresh());
  return map.get(key) as T;
}

/** Numbered rows, such as waves, go in their order. Others go with the most met first. */
function inOrder(a: Row, b: Row): number {
  return Number(a.id) - Number(b.id) || b.runs - a.runs || (a.id < b.id ? -1 : 1);
}

/** The surveys of a batch, added up. It grows with the content that was met, not with the runs. */
export class Tables {
  private readonly tables = new Map<string, Map<string, Sums>>();

  add({ tables, end }: Survey, won: boolean): void {
    for (const [table, rows] of Object.entries(tables)) {
      const known = entry(this.tables, table, () => new Map<string, Sums>());
      for (const [id, columns] of Object.entries(rows)) {
        const sums = entry(known, id, () => ({ runs: 0, wins: 0, ended: 0, columns: new Map() }));
        sums.runs++;
        if (won) sums.wins++;
        else if (end?.[table] === id) sums.ended++;
        for (const [name, value] of Object.entries(columns))
          sums.columns.set(name, (sums.columns.get(name) ?? 0) + value);
      }
    }
  }

  report(): Record<string, readonly Row[]> {
    const rowOf = ([id, { runs, wins, ended, columns }]: [string, Sums]): Row => ({
      id,
      runs,
      winRate: wins / runs,
      ci95: wilson(wins, runs),
      ended,
      means: Object.fromEntries([...columns].map(([name, sum]) => [name, sum / runs])),
    });
    return Object.fromEntries(
      [...this.tables].map(([table, rows]) => [table, [...rows].map(rowOf).sort(inOrder)]),
    );
  }
}
