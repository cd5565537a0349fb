import type { Text } from '@game/kernel';
import { Option, type Command } from 'commander';
import { wholeNumber, type CommandKit } from '../command-kit.ts';
import { m } from '../messages/index.ts';
import { amount, fighterStats, levelRanges } from './flag-values.ts';

const level = wholeNumber(1, 10_000);

/** Defines `game balance`. The formulas and the readers of sheets load only when a command runs. */
export function addBalanceCommands(program: Command, kit: CommandKit): void {
  const { cli, finish } = kit;
  const balance = kit.group(
    program,
    'balance',
    m.balanceCommands.balance,
    'game balance stats --level 1-10 --rules classic',
  );
  const flag = (flags: string, about: Text): Option => new Option(flags, cli.t(about));
  const command = (name: string, about: Text, sample: string, ...options: Option[]): Command =>
    options
      .reduce(
        (each, option) => each.addOption(option),
        kit.plainCommand(balance, name, about, `game balance ${name} ${sample}`),
      )
      .option(...kit.rules)
      .option(...kit.encoding)
      .option(...kit.json);

  const rows = [
    flag('--level <levels>', m.balanceCommands.level).argParser(levelRanges),
    flag('--realm <id>', m.balanceCommands.realm),
  ];
  const type = flag('--type <type>', m.balanceCommands.type);
  const difficulty = flag('--difficulty <id>', m.balanceCommands.difficulty);
  const matchup = [
    flag('--level <level>', m.balanceCommands.playersLevel).argParser(level).default(1),
    flag('--enemy-level <level>', m.balanceCommands.enemyLevel).argParser(level),
    type,
    difficulty,
  ];

  command('stats', m.balanceCommands.stats, '--level 1-10 --rules classic', ...rows).action(
    async (flags) => finish((await import('./reports.ts')).stats(cli, flags)),
  );

  command(
    'enemy',
    m.balanceCommands.enemy,
    '--level 8-10 --type boss --difficulty hard',
    ...rows,
    type,
    difficulty,
  ).action(async (flags) => finish((await import('./reports.ts')).enemy(cli, flags)));

  command(
    'damage',
    m.balanceCommands.damage,
    '--level 5 --ratio 1.3 --element water --against fire --weather rain',
    ...matchup,
    flag('--attack <number>', m.balanceCommands.attack).argParser(amount()),
    flag('--defense <number>', m.balanceCommands.defense).argParser(amount()),
    flag('--ratio <number>', m.balanceCommands.ratio).argParser(amount()),
    flag('--ignore-defense <fraction>', m.balanceCommands.ignoreDefense).argParser(amount(1)),
    flag('--defending', m.balanceCommands.defending),
    flag('--crit-rate <fraction>', m.balanceCommands.critRate).argParser(amount(1)),
    flag('--crit-damage <number>', m.balanceCommands.critDamage).argParser(amount()),
    flag('--element <element>', m.balanceCommands.element),
    flag('--against <element>', m.balanceCommands.against),
    flag('--weather <id>', m.balanceCommands.weather),
    flag('--time <id>', m.balanceCommands.time),
    flag('--season <id>', m.balanceCommands.season),
    flag('--attack-up <percent>', m.balanceCommands.attackUp).argParser(wholeNumber(0, 10_000)),
    flag('--defense-down <percent>', m.balanceCommands.defenseDown).argParser(
      wholeNumber(0, 10_000),
    ),
  ).action(async (flags) => finish((await import('./reports.ts')).damage(cli, flags)));

  command(
    'odds',
    m.balanceCommands.odds,
    '--level 10 --type elite --player attack=75,critRate=0.2',
    ...matchup,
    flag('--player <stats>', m.balanceCommands.player).argParser(fighterStats),
    flag('--enemy <stats>', m.balanceCommands.sameEnemy).argParser(fighterStats),
  ).action(async (flags) => finish((await import('./reports.ts')).odds(cli, flags)));

  command(
    'loot',
    m.balanceCommands.loot,
    '--type boss --level 10 --luck 50',
    flag('--level <level>', m.balanceCommands.enemysLevel1Default).argParser(level),
    type,
    flag('--luck <number>', m.balanceCommands.luck).argParser(amount()).default(0),
  )
    .argument('[table]', cli.t(m.balanceCommands.jsonYamlFile))
    .action(async (file, flags) => finish((await import('./reports.ts')).loot(cli, file, flags)));

  command(
    'audit',
    m.balanceCommands.audit,
    'enemies.xlsx --rules classic',
    flag('--as <kind>', m.balanceCommands.as).choices(['players', 'enemies']),
    flag('--decimal <mark>', m.balanceCommands.decimal).choices(['point', 'comma']),
    flag('--sheet <name>', m.balanceCommands.sheet),
  )
    .argument('<file>', cli.t(m.balanceCommands.csv))
    .action(async (file, flags) =>
      finish(await (await import('./reports.ts')).audit(cli, file, flags)),
    );
}
