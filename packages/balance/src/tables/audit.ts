import type { Text } from '@game/kernel';
import type { Audit } from '../audit/findings.ts';
import type { Balance } from '../balance.ts';
import { m } from '../messages/index.ts';
import { figure, report, type FormulaReport } from './report.ts';

/** What `auditSheet` found in `file`. */
export function auditReport(balance: Balance, audit: Audit, file: string): FormulaReport {
  const { cells, differences, tables } = audit;
  return report(balance, audit, ({ t, typeName }) => {
    const kinds = [...new Set(tables.map(({ kind }) => t(m.audit.kinds[kind])))].join(' + ');
    const note = (message: Text, list = ''): { text: string }[] =>
      list ? [{ text: t(message, { list }) }] : [];
    const type = tables.find(({ assumedType }) => assumedType)?.assumedType;
    const skipped = [...new Set(tables.flatMap((each) => each.skippedColumns))].join(', ');
    const counts = { cells: figure(cells), differing: figure(differences.length) };
    return {
      title: t(m.audit.title, { file, kinds }),
      head: [m.audit.row, m.audit.column, m.audit.sheet, m.audit.formula, m.audit.gap],
      rows: differences.map(({ row, column, sheet, formula }) => [
        row,
        column,
        figure(sheet, 15),
        formula,
        (sheet > formula ? '+' : '') + figure(sheet - formula),
      ]),
      labels: 2,
      notes: [
        ...note(m.audit.notes.columns, skipped),
        ...note(m.audit.notes.rows, tables.flatMap((each) => each.skippedRows).join(', ')),
        ...note(m.audit.notes.type, type && typeName(type)),
        differences.length > 0
          ? { text: t(m.audit.notes.differing, counts), tone: 'bad' }
          : { text: t(m.audit.notes.matching, counts), tone: 'good' },
      ],
    };
  });
}
