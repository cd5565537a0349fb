import { printable, type Game, type RunRecord, type RunSummary } from '@game/kernel';
import { m } from '../messages/index.ts';
import { Formatter } from '../output/formatter.ts';
import { dotted, indented, table } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';
import { onDisk } from '../storage/read-file.ts';
import { History, type HistoryEntry } from './history.ts';
import type { GameScreens } from './screens.ts';

const OUTCOME_COLORS = { victory: 'green', defeat: 'red', abandoned: 'yellow' } as const;

function runLines(
  terminal: Terminal,
  { date, record }: HistoryEntry,
  summary: RunSummary,
  index: number,
): string[] {
  const { t, colors } = terminal;
  const { title = '', subtitle = '', score = '', details = [] } = summary;
  const heading = dotted(
    colors.bold(colors[OUTCOME_COLORS[record.outcome]](t(m.history.outcomes[record.outcome]))),
    t(title),
    t(subtitle),
    typeof score === 'number' ? t(m.history.score, { n: score }) : t(score),
  );
  const seed = t(m.history.seed, { seed: record.seed });
  const about = [
    colors.dim(dotted(printable(date.slice(0, 10)), seed)),
    ...new Formatter(terminal).facts(summary),
    ...details.map(({ text, tone }) => [tone ? colors.red('✗ ') : '· ', t(text)] as const),
  ];
  return terminal.wrap([`#${index + 1} `, heading], ...indented(about), '');
}

function countWins(records: readonly RunRecord[]): { runs: number; wins: number } {
  const wins = records.filter(({ outcome }) => outcome === 'victory').length;
  return { runs: records.length, wins };
}

/** Lists a game's past runs. The newest run and the totals come last, where they stay on the screen. */
export function printHistory<G extends Game>(
  terminal: Terminal,
  { game, statistics }: GameScreens<G>,
  { json }: { readonly json?: boolean } = {},
): void {
  const { t, colors, language, width } = terminal;
  const history = new History(terminal.host, game);
  const { path } = history;
  const { entries, unreadable } = onDisk(path, () => history.read());
  const records = entries.map(({ record }) => record);
  if (unreadable > 0) terminal.warn(t(m.history.unreadable, { unreadable, path }));
  if (json) {
    const runs = entries.map(({ date, record }) => ({ date, ...record }));
    return terminal.printJson({ statistics: (statistics ?? countWins)(records), runs, unreadable });
  }
  if (entries.length === 0) return terminal.print(t(m.history.empty));
  for (const [index, entry] of entries.entries())
    terminal.print(
      ...runLines(terminal, entry, game.history.describe(entry.record, language), index),
    );

  const { runs, wins } = countWins(records);
  const { figures, remark } = game.history.totals(records, language);
  const rows = [
    [m.history.runs, runs] as const,
    [m.history.wins, `${wins} (${Math.round((100 * wins) / runs)}%)`] as const,
    ...figures,
  ].map(([name, value]) => [colors.bold(t(name)), t(`${value}`)]);
  terminal.print(...table(rows, width), ...terminal.wrap(!!remark && t(remark)));
}
