import { headlinesOf, rowOf, toCsv, toHtml, type Summary } from '@game/lab';
import { dotted, table, widest } from '@game/terminal';
import type { Cli } from '../cli.ts';

export interface FormatFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: boolean;
}

const PAINTS = { good: 'green', bad: 'red', unsure: 'yellow' } as const;

function printTable(cli: Cli, summary: Summary): void {
  const { colors, width } = cli;
  const { title, heads, figures, footnotes } = summary;
  const rows = figures.map((figure) =>
    figure.tone ? rowOf(figure).map(colors[PAINTS[figure.tone]]) : rowOf(figure),
  );
  const wide = table([heads.map(colors.bold), ...rows], width, true);
  const stacked = (): string[] =>
    rows.flatMap(([name = '', ...cells]) => {
      const named = cells.map((cell, at) => cell && `${heads[at + 1]} ${cell}`);
      return cli.wrap(colors.bold(name), ['  ', dotted(...named)]);
    });
  cli.print(
    title,
    ...headlinesOf(summary).map(colors.bold),
    '',
    ...(!cli.host.stdout.isTTY || widest(wide) <= width ? wide : stacked()),
    '',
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
  else if (!format.csv) printTable(cli, summary);
  else {
    // Without the mark Excel reads a file in the system's old encoding. In a pipe it would spoil the first name.
    cli.print((cli.host.stdoutStartsFile?.() ? '\uFEFF' : '') + (await toCsv(summary)));
    if (summary.partial) cli.warn(summary.partial);
  }
  for (const warning of summary.warnings) cli.warn(warning);
  cli.conclude(summary.ok);
}
