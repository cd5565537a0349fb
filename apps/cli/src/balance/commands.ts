import type { Text } from '@game/kernel';
import { Option, type Command } from 'commander';
import { wholeNumber, type CommandKit } from '../command-kit.ts';
import { amount, fighterStats, levelRanges } from './flag-values.ts';

const level = wholeNumber(1, 10_000);

/** Defines `game balance`. The formulas and the readers of sheets load only when a command runs. */
export function addBalanceCommands(program: Command, kit: CommandKit): void {
  const { cli, finish } = kit;
  const balance = kit.group(
    program,
    'balance',
    { en: 'Show the RPG formulas as tables', zh: '以表格查看 RPG 公式' },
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
    flag('--level <levels>', {
      en: 'such as 5, 1-10 or 1,5,20-30',
      zh: '例如 5、1-10 或 1,5,20-30',
    }).argParser(levelRanges),
    flag('--realm <id>', {
      en: "its levels; with --level, use it in place of the level's own",
      zh: '该境界的各等级；与 --level 同用时代替等级所属的境界',
    }),
  ];
  const type = flag('--type <type>', {
    en: "the enemy's type, such as elite",
    zh: '敌人类型，例如 elite',
  });
  const difficulty = flag('--difficulty <id>', {
    en: 'such as easy or hard',
    zh: '难度，例如 easy 或 hard',
  });
  const matchup = [
    flag('--level <level>', { en: "the player's level", zh: '玩家等级' })
      .argParser(level)
      .default(1),
    flag('--enemy-level <level>', {
      en: "the player's by default",
      zh: '敌人等级，默认与玩家相同',
    }).argParser(level),
    type,
    difficulty,
  ];

  command(
    'stats',
    { en: "The player's stats and experience by level", zh: '玩家各等级的属性与升级经验' },
    '--level 1-10 --rules classic',
    ...rows,
  ).action(async (flags) => finish((await import('./reports.ts')).stats(cli, flags)));

  command(
    'enemy',
    { en: "Enemies' stats and rewards by level and type", zh: '敌人各等级、各类型的属性与奖励' },
    '--level 8-10 --type boss --difficulty hard',
    ...rows,
    type,
    difficulty,
  ).action(async (flags) => finish((await import('./reports.ts')).enemy(cli, flags)));

  command(
    'damage',
    { en: "The player's hit on an enemy, in seven steps", zh: '玩家对敌人的一次攻击，分七步列出' },
    '--level 5 --ratio 1.3 --element water --against fire --weather rain',
    ...matchup,
    flag('--attack <number>', { en: "in place of the player's", zh: '代替玩家的攻击' }).argParser(
      amount(),
    ),
    flag('--defense <number>', { en: "in place of the enemy's", zh: '代替敌人的防御' }).argParser(
      amount(),
    ),
    flag('--ratio <number>', { en: "the skill's damage ratio", zh: '技能倍率' }).argParser(
      amount(),
    ),
    flag('--ignore-defense <fraction>', {
      en: 'such as 0.3 or 30%',
      zh: '无视防御的比例，例如 0.3 或 30%',
    }).argParser(amount(1)),
    flag('--defending', { en: 'the enemy is defending', zh: '敌人正在防御' }),
    flag('--crit-rate <fraction>', {
      en: 'such as 0.05 or 5%',
      zh: '暴击率，例如 0.05 或 5%',
    }).argParser(amount(1)),
    flag('--crit-damage <number>', {
      en: 'the factor on a critical hit',
      zh: '暴击倍率',
    }).argParser(amount()),
    flag('--element <element>', { en: "the skill's element", zh: '技能的属性' }),
    flag('--against <element>', { en: "the enemy's element", zh: '敌人的属性' }),
    flag('--weather <id>', { en: 'such as rain', zh: '天气，例如 rain' }),
    flag('--time <id>', { en: 'the time of day, such as night', zh: '时段，例如 night' }),
    flag('--season <id>', { en: 'such as winter', zh: '季节，例如 winter' }),
    flag('--attack-up <percent>', {
      en: 'a status on the player',
      zh: '玩家的攻击提升（百分数）',
    }).argParser(wholeNumber(0, 10_000)),
    flag('--defense-down <percent>', {
      en: 'a status on the enemy',
      zh: '敌人的防御降低（百分数）',
    }).argParser(wholeNumber(0, 10_000)),
  ).action(async (flags) => finish((await import('./reports.ts')).damage(cli, flags)));

  command(
    'odds',
    { en: 'The exact odds of a duel of plain attacks', zh: '双方只用普通攻击时的精确胜率' },
    '--level 10 --type elite --player attack=75,critRate=0.2',
    ...matchup,
    flag('--player <stats>', {
      en: 'replace some stats, as in hp=300,attack=60',
      zh: '替换玩家的部分属性，例如 hp=300,attack=60',
    }).argParser(fighterStats),
    flag('--enemy <stats>', { en: 'the same for the enemy', zh: '替换敌人的部分属性' }).argParser(
      fighterStats,
    ),
  ).action(async (flags) => finish((await import('./reports.ts')).odds(cli, flags)));

  command(
    'loot',
    { en: 'The exact odds of equipment, or of a loot table', zh: '装备或某张掉落表的精确掉率' },
    '--type boss --level 10 --luck 50',
    flag('--level <level>', {
      en: "the enemy's level; 1 by default",
      zh: '敌人等级，默认为 1',
    }).argParser(level),
    type,
    flag('--luck <number>', { en: "the player's luck", zh: '玩家的幸运值' })
      .argParser(amount())
      .default(0),
  )
    .argument('[table]', cli.t({ en: 'a JSON or YAML file', zh: 'JSON 或 YAML 文件' }))
    .action(async (file, flags) => finish((await import('./reports.ts')).loot(cli, file, flags)));

  command(
    'audit',
    {
      en: 'List the cells of a sheet that differ from the formulas',
      zh: '列出表格中与公式不符的单元格',
    },
    'enemies.xlsx --rules classic',
    flag('--as <kind>', {
      en: 'what it lists, if the header does not tell',
      zh: '表头无法判断时，指定表格的内容',
    }).choices(['players', 'enemies']),
    flag('--decimal <mark>', {
      en: 'the decimal mark, if the numbers do not tell',
      zh: '数字无法判断时，指定小数点符号',
    }).choices(['point', 'comma']),
    flag('--sheet <name>', {
      en: 'the worksheet, if several hold tables',
      zh: '多个工作表都有数据时，指定其中之一',
    }),
  )
    .argument('<file>', cli.t({ en: 'CSV, TSV or XLSX', zh: 'CSV、TSV 或 XLSX 文件' }))
    .action(async (file, flags) =>
      finish(await (await import('./reports.ts')).audit(cli, file, flags)),
    );
}
