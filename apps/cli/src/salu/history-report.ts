import { statisticsOf, type RunRecord, type Statistics } from '@game/battle-engine';
import { loadSalu } from '@game/catalog/cards';
import { printable, type Text } from '@game/kernel';
import { reasonOf, refuse } from '../input/files.ts';
import { dotted, flow, hang, table } from '../terminal/layout.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { History, type Entry } from './history.ts';
import { Words } from './words.ts';

const OUTCOMES = {
  victory: [{ en: 'Victory', zh: '胜利' }, 'green'],
  defeat: [{ en: 'Defeat', zh: '战败' }, 'red'],
  abandoned: [{ en: 'Abandoned', zh: '已放弃' }, 'yellow'],
} as const;

const TIERS = {
  normal: '',
  elite: { en: ' (elite)', zh: '（精英）' },
  boss: { en: ' (boss)', zh: '（首领）' },
};

const HEAD = [
  { en: 'Floor', zh: '层' },
  { en: 'Turns', zh: '回合' },
  { en: 'HP', zh: '生命' },
  { en: 'Against', zh: '对手' },
];

const BANES_SHOWN = 3;

function battleLines(words: Words, { battles }: RunRecord): string[] {
  const { t, colors, terminal } = words;
  const rows = battles.map(({ floor, turns, hpBefore, hpAfter, enemies, tier, won }) => [
    String(floor),
    String(turns),
    `${hpBefore}→${hpAfter}`,
    words.tally('enemies', enemies) + t(TIERS[tier]) + (won ? '' : colors.red('\u00a0✗')),
  ]);
  if (rows.length === 0) return [];
  return table([HEAD.map((text) => colors.dim(t(text))), ...rows], terminal.width - 2).map(
    (line) => `  ${line}`,
  );
}

function runLines(words: Words, { date, record }: Entry, index: number): string[] {
  const { t, colors, terminal } = words;
  const [outcome, color] = OUTCOMES[record.outcome];
  const title = dotted(
    colors.bold(colors[color](t(outcome))),
    words.nameById('characters', record.character),
    words.difficulty(record.difficulty),
    words.floor(record.floor),
    t({ en: 'Score\u00a0{n}', zh: '得分{n}' }, { n: record.score }),
  );
  const about = [
    colors.dim(
      dotted(
        printable(date.slice(0, 10)),
        t({ en: 'seed {seed}', zh: '种子 {seed}' }, { seed: record.seed }),
      ),
    ),
    words.entry(t({ en: 'Relics', zh: '遗物' }), words.tally('relics', record.relics) || '-'),
    words.entry(t({ en: 'Deck', zh: '牌组' }), words.tally('cards', record.deck) || '-'),
  ];
  return [
    ...hang(`#${index + 1} `, title, terminal.width),
    ...flow(about, terminal.width, '  '),
    ...battleLines(words, record),
    '',
  ];
}

function statisticsLines(words: Words, statistics: Statistics): string[] {
  const { t, colors, terminal } = words;
  const { runs, wins, banes } = statistics;
  const worst = banes
    .slice(0, BANES_SHOWN)
    .map(({ enemies, runs }) => `${words.tally('enemies', enemies)}\u00a0(${runs})`);
  const rows: (readonly [Text, string | number])[] = [
    [{ en: 'Runs', zh: '对局' }, runs],
    [{ en: 'Wins', zh: '胜利' }, `${wins} (${Math.round((100 * wins) / runs)}%)`],
    [{ en: 'Longest streak', zh: '最长连胜' }, statistics.longestStreak],
    [{ en: 'Hardest win', zh: '最高通关难度' }, statistics.hardestWin ?? '-'],
    [{ en: 'Best score', zh: '最高得分' }, statistics.bestScore],
    [{ en: 'Highest floor', zh: '最高层数' }, statistics.bestFloor],
    [{ en: 'Battles won', zh: '获胜战斗' }, statistics.battlesWon],
    [{ en: 'Lost most to', zh: '最常败于' }, worst.join('; ') || '-'],
  ];
  return table(
    rows.map(([name, value]) => [colors.bold(t(name)), String(value)]),
    terminal.width,
  );
}

/** The newest run and the statistics come last, where they stay on the screen. */
export function printHistory(
  terminal: Terminal,
  packs: readonly unknown[],
  { json }: { readonly json?: boolean },
): void {
  const { t } = terminal;
  const history = new History(terminal.host);
  const { path } = history.file;
  let found: ReturnType<History['read']>;
  try {
    found = history.read();
  } catch (error) {
    refuse(reasonOf(error), undefined, path);
  }
  const { entries, unreadable } = found;
  const statistics = statisticsOf(entries.map(({ record }) => record));
  if (unreadable > 0)
    terminal.warn(
      t(
        {
          en: 'Entries left out, as damaged or from a later release: {unreadable}. They are kept in {path}',
          zh: '有 {unreadable} 条记录已损坏或来自更新的版本，未予显示，仍保留在 {path}',
        },
        { unreadable, path },
      ),
    );
  if (json)
    return terminal.printJson({
      statistics,
      runs: entries.map(({ date, record }) => ({ date, ...record })),
      unreadable,
    });
  if (entries.length === 0)
    return terminal.print(t({ en: 'No run has ended yet.', zh: '还没有结束的对局。' }));
  const words = new Words(terminal, loadSalu(packs).content);
  for (const [index, entry] of entries.entries()) terminal.print(...runLines(words, entry, index));
  terminal.print(...statisticsLines(words, statistics));
}
