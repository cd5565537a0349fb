import { InputError, type Problem } from '@game/kernel';
import { refuse } from '../arguments.ts';
import type { Balance } from '../balance.ts';
import type { Audit, AuditOptions, Difference } from './findings.ts';
import { bareLevel, isBlank, isFigure, marksIn, numberIn, typeReader } from './cells.ts';
import { LABELS, type Kind, type Meaning } from './headings.ts';
import { checkDistinct, hasDigits, kindOf, letters, widthCheck } from './tables.ts';
import type { Column, SheetTable } from './tables.ts';

const COMPARED: Readonly<Record<Kind, readonly Meaning[]>> = {
  players: ['hp', 'mp', 'attack', 'defense', 'speed', 'exp', 'expToNextLevel'],
  enemies: ['hp', 'attack', 'defense', 'speed', 'exp', 'gold'],
};
const MOST_PROBLEMS = 100;

function playerFigures(balance: Balance, level: number): Partial<Record<Meaning, number>> {
  const { maxHp, maxMp, ...rest } = balance.playerStats(level);
  const exp = balance.expToNextLevel(level);
  return { ...rest, hp: maxHp, mp: maxMp, exp, expToNextLevel: exp };
}

/** One pass over a sheet, which carries on past a bad cell so as to report them all. */
export class Auditor {
  cells = 0;
  readonly differences: Difference[] = [];
  readonly tables: Audit['tables'][number][] = [];
  readonly problems: Problem[] = [];

  constructor(
    private readonly balance: Balance,
    private readonly options: AuditOptions,
  ) {}

  at<T>(line: number, column: Column | undefined, read: () => T): T | undefined {
    if (this.problems.length > MOST_PROBLEMS) return undefined;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const path = column && `cell ${letters(column.index)}${line} (${column.title})`;
      const place = { file: this.options.file, line, path: path ?? `row ${line}` };
      const message = `The audit stopped at line ${line}: there are more than ${MOST_PROBLEMS} problems.`;
      this.problems.push(
        this.problems.length < MOST_PROBLEMS
          ? { ...(error.problems[0] as Problem), ...place }
          : { file: place.file, message, fix: 'Fix those above, and run it again.' },
      );
      return undefined;
    }
  }

  table(table: SheetTable): void {
    const { balance, options } = this;
    const { header, columns, rows } = table;
    const meaning = (...wanted: readonly Meaning[]): Column[] =>
      columns.filter((column) => column.meaning && wanted.includes(column.meaning));
    const reader = typeReader(balance.rules);
    // "Type" may as well hold a species or a class, so the cells decide.
    const ranks = meaning('type').filter(({ index }) =>
      [...new Set(rows.map(({ cells }) => cells[index]))].some(reader.isMeant),
    );
    const kind = options.kind ?? kindOf(table, ranks.length > 0);
    // Beside the experience that a level takes, a plain "EXP" is likely a running total.
    const stats = COMPARED[kind].filter(
      (stat) => stat !== 'exp' || kind === 'enemies' || meaning('expToNextLevel').length === 0,
    );
    const compared = meaning(...stats);
    const [levels, types] = [meaning('level'), kind === 'enemies' ? ranks : []];
    checkDistinct([...levels, ...types, ...compared]);
    const [levelColumn, typeColumn] = [levels[0] as Column, types[0]];
    const marks = options.decimal
      ? [options.decimal]
      : marksIn(
          rows.flatMap(({ cells }) => [...levels, ...compared].map(({ index }) => cells[index])),
        );
    const checkWidth = widthCheck(table);
    const assumedType = kind === 'enemies' && !typeColumn ? reader.read('normal') : undefined;
    const skippedRows = [...table.notes];

    for (const row of rows) {
      const { line, cells } = row;
      const filled = compared.filter(({ index }) => !isBlank(cells[index]));
      const levelCell = bareLevel(cells[levelColumn.index]);
      const isRemark = !isFigure(levelCell) && !filled.some(({ index }) => isFigure(cells[index]));
      if (isRemark && hasDigits(row)) skippedRows.push(line);
      if (isRemark || filled.length === 0) continue;
      if (!this.at(line, undefined, () => checkWidth(row))) continue;
      const level = this.at(line, levelColumn, () => {
        if (isBlank(levelCell)) refuse('The level is blank.', 'Fill it in on every row.');
        const read = numberIn(levelCell, marks);
        balance.realmOf(read);
        return read;
      });
      const type = typeColumn
        ? this.at(line, typeColumn, () => reader.read(cells[typeColumn.index]))
        : assumedType;
      if (level === undefined || (typeColumn && type === undefined)) continue;
      const figures: Partial<Record<Meaning, number>> =
        kind === 'players'
          ? playerFigures(balance, level)
          : balance.enemyStats(level, undefined, type);
      for (const column of filled) {
        const formula = figures[column.meaning as Meaning] as number;
        const sheet = this.at(line, column, () => numberIn(cells[column.index], marks)) ?? formula;
        this.cells++;
        if (sheet !== formula)
          this.differences.push({ row: line, column: column.title, sheet, formula });
      }
    }

    const used = new Set([...compared, ...meaning(...LABELS)]);
    const skippedColumns = columns
      .filter((column) =>
        column.meaning === 'type'
          ? assumedType !== undefined
          : !used.has(column) && rows.some(({ cells }) => isFigure(cells[column.index])),
      )
      .map(({ index, title }) => title || letters(index));
    this.tables.push({
      row: header.line,
      kind,
      assumedType,
      skippedColumns,
      skippedRows: skippedRows.sort((a, b) => a - b),
    });
  }
}
