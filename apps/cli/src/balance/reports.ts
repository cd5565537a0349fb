// Reads the files that a `game balance` command names, and prints its report.
import { createBalance, type Balance, type WrittenRules } from '@game/balance';
import { auditSheet, type AuditOptions } from '@game/balance/audit';
import * as tables from '@game/balance/tables';
import { refuse } from '@game/kernel';
import { pad, widest } from '@game/terminal';
import { readBytes } from '@game/terminal/storage';
import type { Cli } from '../cli.ts';
import { readDocument, textOf } from '../input/files.ts';
import { readRules } from '../input/rules.ts';
import { m } from '../messages/index.ts';

interface CommonFlags {
  readonly rules?: string;
  readonly json?: boolean;
}

/** A table too wide for the window is cut into parts that each repeat the columns that name a row. */
function linesOf(cli: Cli, { head, rows, labels, align }: tables.FormulaTable): string[] {
  const all = [head, ...rows];
  const widths = head.map((_, column) => widest(all.map((row) => row[column] ?? '')));
  const span = (columns: readonly number[]): number =>
    columns.reduce((sum, column) => sum + (widths[column] as number) + 2, -2);
  const parts: number[][] = [];
  for (let column = labels; column < head.length; column++) {
    const part = parts.at(-1);
    if (part && (!cli.host.stdout.isTTY || span([...part, column]) <= cli.width)) part.push(column);
    else parts.push([...[...head.keys()].slice(0, labels), column]);
  }
  return parts.flatMap((part) => {
    const [titles = '', ...body] = all.map((row) =>
      part
        .map((column) => pad(row[column] ?? '', widths[column] as number, align[column]))
        .join('  ')
        .trimEnd(),
    );
    return ['', cli.colors.bold(titles), ...body];
  });
}

function print<Flags extends CommonFlags>(
  cli: Cli,
  flags: Flags,
  answer: (balance: Balance, flags: Flags) => tables.FormulaReport,
): void {
  const balance = createBalance(readRules(cli.input, flags.rules ?? 'tuned') as WrittenRules);
  const report = answer(balance, flags);
  if (flags.json) return cli.printJson(report.data);
  const table = report.table(cli.language);
  const paint = { good: cli.colors.green, bad: cli.colors.red, plain: String };
  // The title says which rule set the figures come from, since the default is not the only one.
  const title = cli.t(m.balance.title, {
    title: table.title,
    rules: flags.rules ?? balance.rules.id,
  });
  const notes = table.notes.flatMap(({ text, tone }) => cli.wrap(paint[tone ?? 'plain'](text)));
  const body = table.rows.length > 0 ? linesOf(cli, table) : [];
  cli.print([...cli.wrap(title), ...body, ...(notes.length > 0 ? ['', ...notes] : [])].join('\n'));
}

const printing =
  <Request>(answer: (balance: Balance, request: Request) => tables.FormulaReport) =>
  (cli: Cli, flags: Request & CommonFlags): void =>
    print(cli, flags, answer);

export const stats = printing(tables.statsReport);
export const enemy = printing(tables.enemyReport);
export const damage = printing(tables.damageReport);
export const odds = printing(tables.oddsReport);

export function loot(
  cli: Cli,
  file: string | undefined,
  flags: CommonFlags & { level?: number; type?: string; luck: number },
): void {
  if (file !== undefined && flags.level !== undefined)
    refuse('A table has its own drop rates, so --level does not apply.', 'Leave one out.');
  const table = file === undefined ? undefined : readDocument(cli.input, file);
  print(cli, { ...flags, table }, tables.lootReport);
}

export async function audit(
  cli: Cli,
  file: string,
  flags: CommonFlags &
    Pick<AuditOptions, 'decimal'> & { as?: AuditOptions['kind']; sheet?: string },
): Promise<void> {
  const { cwd, encoding } = cli.input;
  const { readSheet } = await import('@game/pack-tools/sheets');
  const { rows, lines } = readSheet(readBytes(cwd, file), file, {
    worksheet: flags.sheet,
    decode: (bytes) => textOf(bytes, file, encoding),
  });
  const options = { file, lines, kind: flags.as, decimal: flags.decimal };
  print(cli, flags, (balance) => {
    const found = auditSheet(balance, rows, options);
    cli.conclude(found.differences.length === 0);
    return tables.auditReport(balance, found, file);
  });
}
