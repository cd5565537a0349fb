import { Option, type Command } from 'commander';
import { wholeNumber, type CommandKit } from '../command-kit.ts';

export function addPackCommands(program: Command, kit: CommandKit): void {
  const { cli, finish, command, plainCommand, json } = kit;
  const { t } = cli;
  const pack = kit.group(
    program,
    'pack',
    { en: 'Make, check, upgrade and list content packs', zh: '制作、检查、升级与列出内容包' },
    'game pack new bees',
  );
  const path = [
    '[path]',
    t({ en: 'a file, a folder or an installed package', zh: '文件、文件夹或已安装的包' }),
    '.',
  ] as const;

  plainCommand(
    pack,
    'new',
    { en: 'Start a pack, as an npm package', zh: '新建一个内容包（npm 包）' },
    'game pack new bees --game cards --format yaml',
  )
    .argument(
      '<name>',
      t({ en: 'of the package, and of its new folder', zh: '包名，也是新文件夹的名称' }),
    )
    .option(
      '--game <id-or-module>',
      t({
        en: 'what it is for: cards, defense, rpg, or a game of your own',
        zh: '适用的游戏：cards、defense、rpg，或你自己的游戏模块',
      }),
      'cards',
    )
    .option(...kit.allowCode)
    .addOption(
      new Option('--format <format>', t({ en: 'what it is written in', zh: '编写格式' }))
        .choices(['yaml', 'json', 'ts'])
        .default('yaml'),
    )
    .action(async (name, flags) =>
      finish(await (await import('./new.ts')).packNew(cli, name, flags)),
    );

  command(
    pack,
    'check',
    {
      en: 'Validate a pack, lint it, and have bots try to break it',
      zh: '校验内容包、检查疏漏，并让机器人试玩找错',
    },
    'game pack check ./bees',
  )
    .argument(...path)
    .option(...kit.game)
    .option('--static', t({ en: 'only load and validate it', zh: '只加载并校验' }))
    .addOption(
      new Option(
        '--runs <number>',
        t({
          en: 'the most games for measuring each card, relic or weapon',
          zh: '衡量每张卡牌、每件遗物或武器最多使用的对局数',
        }),
      )
        .argParser(wholeNumber(1, 1e9))
        .default(400),
    )
    .option(...kit.seed, '1')
    .option(...kit.workers, wholeNumber(1, 256))
    .option(...json)
    .action(async (given, flags) =>
      finish(await (await import('./check.ts')).packCheck(cli, given, flags)),
    );

  command(
    pack,
    'dev',
    {
      en: 'Play a pack in the browser, reloading it as you save',
      zh: '在浏览器中试玩内容包，保存即重载',
    },
    'game pack dev ./bees',
  )
    .argument(...path)
    .option(...kit.game)
    .option(...kit.port, wholeNumber(0, 65_535), 4174)
    .action(async (given, flags) =>
      finish(await (await import('./dev.ts')).packDev(cli, given, flags)),
    );

  command(
    pack,
    'upgrade',
    {
      en: 'Rewrite packs in the present format, keeping their comments',
      zh: '把内容包改写为当前格式，并保留注释',
    },
    'game pack upgrade bees.yaml',
  )
    .argument('<paths...>', t({ en: 'files or folders', zh: '文件或文件夹' }))
    .option(...kit.game)
    .option(...json)
    .action(async (paths, flags) =>
      finish(await (await import('./upgrade.ts')).packUpgrade(cli, paths, flags)),
    );

  command(
    pack,
    'list',
    { en: 'List the loaded packs', zh: '列出已加载的内容包' },
    'game pack list --pack ./frost.json --json',
  )
    .option(...kit.game)
    .option(...json)
    .action(async (flags) => finish(await (await import('./list.ts')).packList(cli, flags)));
}
