import { EXIT, type ExitCode } from '../host.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { FighterStats } from './flag-values.ts';
import { matchup, type MatchupFlags } from './matchup.ts';
import { figure, percent, Report, WORDS, type CommonFlags } from './report.ts';

interface Flags extends CommonFlags, MatchupFlags {
  readonly player?: FighterStats;
  readonly enemy?: FighterStats;
}

export function odds(terminal: Terminal, flags: Flags): ExitCode {
  const { t } = terminal;
  const report = new Report(terminal, flags);
  const { balance } = report;
  const sides = matchup(balance, flags);
  const player = { ...sides.player, ...flags.player };
  const enemy = { ...sides.enemy, ...flags.enemy };
  const { winChance, meanRounds } = balance.duelOdds(player, enemy);
  if (flags.json) {
    terminal.printJson({ winChance, meanRounds, player, enemy });
    return EXIT.ok;
  }

  const hits = [
    balance.damageOdds({ attacker: player, defender: enemy }),
    balance.damageOdds({ attacker: enemy, defender: player }),
  ];
  report.title(t({ en: 'A duel of plain attacks', zh: '只用普通攻击的对决' }));
  report.table(
    ['', { en: 'Player', zh: '玩家' }, report.typeName(sides.type)],
    [
      ...(['level', 'hp', 'attack', 'defense', 'speed'] as const).map((stat) => [
        t(WORDS[stat]),
        player[stat],
        enemy[stat],
      ]),
      [
        t({ en: 'Crit', zh: '暴击' }),
        ...[player, enemy].map(
          (each) => `× ${figure(each.critDamage)} (${percent(each.critRate)})`,
        ),
      ],
      [t({ en: 'Mean hit', zh: '平均伤害' }), ...hits.map(({ mean }) => figure(mean, 2))],
      [t({ en: 'Wins', zh: '胜率' }), percent(winChance), percent(1 - winChance)],
    ],
  );
  terminal.print('');
  report.line(
    t(
      { en: 'Mean rounds: {rounds}', zh: '平均回合数：{rounds}' },
      { rounds: figure(meanRounds, 2) },
    ),
  );
  return EXIT.ok;
}
