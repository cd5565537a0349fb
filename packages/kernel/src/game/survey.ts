/** What one run met, for the lab's tables. */
export interface Survey {
  /** By table, row and column, such as `enemies`, an enemy's ID and `hpLost`. A row may have no columns. */
  readonly tables: Readonly<
    Record<string, Readonly<Record<string, Readonly<Record<string, number>>>>>
  >;
  /** Where a lost run ended: by table, one of its rows above. */
  readonly end?: Readonly<Record<string, string>>;
}

/** Collects a survey. */
export class Notebook {
  private readonly tables = new Map<string, Map<string, Record<string, number>>>();

  /** Notes that the run met a row, and adds to its columns. */
  note(table: string, row: string | number, amounts: Readonly<Record<string, number>> = {}): void {
    let rows = this.tables.get(table);
    if (!rows) this.tables.set(table, (rows = new Map()));
    let columns = rows.get(`${row}`);
    if (!columns) rows.set(`${row}`, (columns = {}));
    for (const name in amounts) columns[name] = (columns[name] ?? 0) + (amounts[name] as number);
  }

  survey(end?: Readonly<Record<string, string | number>>): Survey {
    const ends = Object.entries(end ?? {}).map(([table, row]) => [table, `${row}`] as const);
    for (const [table, row] of ends) this.note(table, row);
    const tables = [...this.tables].map(([name, rows]) => [name, Object.fromEntries(rows)]);
    return {
      tables: Object.fromEntries(tables) as Survey['tables'],
      ...(end && { end: Object.fromEntries(ends) }),
    };
  }
}
