import { printable } from '@game/kernel';
import {
  headlinesOf,
  rowOf,
  textPlots,
  toCsv,
  toHtml,
  type Section,
  type Summary,
} from '@game/lab';
import { dotted, table, widest } from '@game/terminal';
import type { Cli } from '../cli.ts';

export interface FormatFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: boolean;
}

const PAINTS = { good: 'green', bad: 'red', unsure: 'yellow' } as const;
const PLOT_WIDTH = { least: 13, most: 31 };

/** The plot takes the place of the interval if there is no room for both. */
function withPlots({ host, width }: Cli, section: Section, rows: string[][]): string[][] {
  for (const kept of [rows, rows.map((row) => row.filter((_, at) => at !== 2))]) {
    const room = host.stdout.isTTY ? width - widest(table(kept, Infinity, true)) - 2 : Infinity;
    if (room < PLOT_WIDTH.least) continue;
    const plots = ['', ...textPlots(section, Math.min(room, PLOT_WIDTH.most))];
    return kept.map((row, at) => [...row, plots[at] ?? '']);
  }
  return rows;
}

/** A matrix stands for the rows if it fits. */
function gridOf({ colors, host, width }: Cli, { grid }: Section): string[] | undefined {
  if (!grid) return undefined;
  const names = grid.names.map((name) => colors.bold(printable(name)));
  const rows = grid.cells.map((row, at) => [
    names[at] ?? '',
    ...row.map((cell) => cell?.text ?? ''),
  ]);
  const lines = table([['', ...names], ...rows], Infinity, true);
  return !host.stdout.isTTY || widest(lines) <= width ? lines : undefined;
}

function printTable(cli: Cli, summary: Section): void {
  const { colors, width } = cli;
  const { title, heads, figures, footnotes } = summary;
  const rows = figures.map((figure) =>
    figure.tone ? rowOf(figure).map(colors[PAINTS[figure.tone]]) : rowOf(figure),
  );
  const plain = [heads.map(colors.bold), ...rows];
  const wide =
    gridOf(cli, summary) ??
    table(summary.plot ? withPlots(cli, summary, plain) : plain, width, true);
  const stacked = (): string[] =>
    rows.flatMap(([name = '', ...cells]) => {
      const named = cells.map((cell, at) => cell && `${heads[at + 1]} ${cell}`);
      return cli.wrap(colors.bold(name), ['  ', dotted(...named)]);
    });
  cli.print(
    title,
    ...headlinesOf(summary).map(colors.bold),
    '',
    ...(rows.length === 0
      ? []
      : [...(!cli.host.stdout.isTTY || widest(wide) <= width ? wide : stacked()), '']),
    ...footnotes.map(colors.dim),
  );
}

/** Prints a result in the form that the flags ask for, and its warnings on standard error. */
export async function printResult(
  cli: Cli,
  format: FormatFlags,
  result: unknown,
  summary: Summary,
): Promise<void> {
  if (format.json) cli.printJson(result);
  else if (format.html) cli.print(toHtml(summary, cli.language));
  else if (!format.csv) {
    printTable(cli, summary);
    for (const section of summary.sections ?? []) {
      cli.print('');
      printTable(cli, section);
    }
  } else {
    // Without the mark Excel reads a file in the system's old encoding. In a pipe it would spoil the first name.
    cli.print((cli.host.stdoutStartsFile?.() ? '\uFEFF' : '') + (await toCsv(summary)));
    if (summary.partial) cli.warn(summary.partial);
  }
  for (const warning of summary.warnings) cli.warn(warning);
  cli.conclude(summary.ok);
}
