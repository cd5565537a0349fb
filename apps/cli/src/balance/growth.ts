// `game balance stats` and `game balance enemy`: a row for each level.
import type { Balance } from '@game/balance';
import { EXIT, type ExitCode } from '../host.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { LevelRange } from './flag-values.ts';
import { enemyAt } from './matchup.ts';
import { Report, WORDS, type CommonFlags } from './report.ts';

interface Flags extends CommonFlags {
  readonly level?: readonly LevelRange[];
  readonly realm?: string;
  readonly type?: string;
  readonly difficulty?: string;
}

/** The levels asked for, or else the realm's, or else all. */
function levelsOf(balance: Balance, flags: Flags): { level: number; realm: string }[] {
  const realm = flags.realm === undefined ? undefined : balance.realm(flags.realm);
  const ranges = flags.level ?? [[realm?.firstLevel ?? 1, realm?.lastLevel ?? balance.maxLevel]];
  return ranges.flatMap(([first, last]) => {
    // An end that does not exist is refused before the range is filled in.
    [first, last].forEach(balance.realmOf);
    return Array.from({ length: last - first + 1 }, (_, step) => ({
      level: first + step,
      realm: (realm ?? balance.realmOf(first + step)).id,
    }));
  });
}

export function stats(terminal: Terminal, flags: Flags): ExitCode {
  const report = new Report(terminal, flags);
  const { balance } = report;
  const rows = levelsOf(balance, flags).map(({ level, realm }) => ({
    level,
    realm,
    ...balance.playerStats(level, realm),
    expToNextLevel: balance.expToNextLevel(level),
  }));
  if (flags.json) {
    terminal.printJson(rows);
    return EXIT.ok;
  }
  const { level, realm, hp, attack, defense, speed } = WORDS;
  report.title(terminal.t({ en: 'The player, without equipment', zh: '玩家属性，不含装备' }));
  report.table(
    [
      level,
      realm,
      hp,
      { en: 'MP', zh: '法力' },
      attack,
      defense,
      speed,
      { en: 'EXP to next', zh: '升级经验' },
    ],
    rows.map((row) => [
      row.level,
      report.name(balance.realm(row.realm).name),
      ...[row.maxHp, row.maxMp, row.attack, row.defense, row.speed, row.expToNextLevel],
    ]),
    2,
  );
  return EXIT.ok;
}

export function enemy(terminal: Terminal, flags: Flags): ExitCode {
  const report = new Report(terminal, flags);
  const { balance } = report;
  const { difficulty } = flags;
  const types = flags.type === undefined ? Object.keys(balance.rules.enemyTypes) : [flags.type];
  const rows = levelsOf(balance, flags).flatMap((place) =>
    types.map((type) => ({ ...place, type, ...enemyAt(balance, { ...place, type }, difficulty) })),
  );
  if (flags.json) {
    terminal.printJson(rows);
    return EXIT.ok;
  }
  const { level, realm, type, hp, attack, defense, speed } = WORDS;
  report.title(
    difficulty === undefined
      ? terminal.t({ en: 'Enemies', zh: '敌人属性' })
      : terminal.t(
          { en: 'Enemies, difficulty {name}', zh: '敌人属性，{name}难度' },
          { name: report.name(balance.rules.difficulties[difficulty]?.name ?? difficulty) },
        ),
  );
  report.table(
    [
      level,
      realm,
      type,
      hp,
      attack,
      defense,
      speed,
      { en: 'EXP', zh: '经验' },
      { en: 'Gold', zh: '金币' },
    ],
    rows.map((row) => [
      row.level,
      report.name(balance.realm(row.realm).name),
      report.typeName(row.type),
      ...[row.hp, row.attack, row.defense, row.speed, row.exp, row.gold],
    ]),
    3,
  );
  return EXIT.ok;
}
