import { InputError } from '@game/kernel';
import { aList, anObject, unknown } from '../arguments.ts';
import type { Balance } from '../balance.ts';
import { Auditor } from './auditor.ts';
import type { Audit, AuditOptions } from './findings.ts';
import { findTables } from './tables.ts';

/**
 * Compares a sheet of players or enemies with the formulas. Cells are text or numbers, and blank
 * ones are skipped. Throws an `InputError` that names each cell that is unreadable or ambiguous.
 */
export function auditSheet(
  balance: Balance,
  rows: readonly (readonly unknown[])[],
  options: AuditOptions = {},
): Audit {
  const { file, lines, kind, decimal } = anObject('options', options);
  anObject('balance.rules', anObject('balance', balance).rules);
  if (kind !== undefined && kind !== 'players' && kind !== 'enemies')
    unknown('kind', kind, ['players', 'enemies']);
  if (decimal !== undefined && decimal !== 'point' && decimal !== 'comma')
    unknown('decimal mark', decimal, ['point', 'comma']);
  const tables = findTables(
    Array.from(aList('rows', rows), (cells = [], index) => ({
      line: lines?.[index] ?? index + 1,
      cells: aList('A row', cells),
    })),
  );
  const auditor = new Auditor(balance, options);
  for (const table of tables) auditor.at(table.header.line, undefined, () => auditor.table(table));
  if (auditor.problems.length > 0) throw new InputError('invalid', auditor.problems);
  if (auditor.cells === 0) {
    const message = 'There is no table of players or enemies with figures to compare.';
    const fix =
      'Give it a header with "level" and stats such as "hp" or "attack", and a row for each.';
    throw new InputError('invalid', [{ file, message, fix }]);
  }
  return { cells: auditor.cells, differences: auditor.differences, tables: auditor.tables };
}
