import type { Text } from '@game/kernel';
import { Option, type Command } from 'commander';
import { wholeNumber, type CommandKit } from '../command-kit.ts';

const FORMATS: Readonly<Record<string, Text>> = {
  json: { en: 'print JSON', zh: '输出 JSON' },
  csv: { en: 'print CSV', zh: '输出 CSV' },
  html: { en: 'print one self-contained page of charts', zh: '输出一张自包含的图表网页' },
};

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addLabCommands(program: Command, kit: CommandKit): void {
  const { cli, finish } = kit;
  const { t } = cli;
  const count = wholeNumber(1, 1e12);
  const action =
    (name: 'sim' | 'compare' | 'check' | 'tune') =>
    async (what: string | undefined, flags: { seed: string }): Promise<void> =>
      finish(await (await import('./actions.ts'))[name](cli, what, flags));

  function labCommand(name: string, about: Text, sample: string): Command {
    const command = kit
      .command(program, name, about, sample)
      .option(...kit.game)
      .option(
        '--bot <name-or-module>',
        t({
          en: 'greedy (the default), random, for cards search, or your own',
          zh: 'greedy（默认）、random、cards 的 search，或你自己的机器人',
        }),
      )
      .option(
        '--character <id>',
        t({
          en: 'who plays whole runs (default for cards: each in turn)',
          zh: '整局模拟使用的角色（cards 默认轮流使用）',
        }),
      )
      .option(...kit.difficulty)
      .option(...kit.rules)
      .option(...kit.seed, '1')
      .option(...kit.workers, wholeNumber(1, 256))
      .addOption(
        new Option(
          '--redis <url>',
          t({ en: 'have the workers on this server play', zh: '交由此服务器上的工作进程运行' }),
        ).conflicts('workers'),
      );
    for (const [format, help] of Object.entries(FORMATS)) {
      const others = Object.keys(FORMATS).filter((other) => other !== format);
      command.addOption(new Option(`--${format}`, t(help)).conflicts(others));
    }
    return command;
  }

  const batchCommand: typeof labCommand = (...definition) =>
    labCommand(...definition)
      .argument('[game-or-file]')
      .option(
        '--runs <number>',
        t({
          en: 'how many games (default: 1000, but fewer whole runs of cards and rpg)',
          zh: '对局数（默认 1000，cards 与 rpg 整局则较少）',
        }),
        count,
      )
      .option(
        '--scenario <name>',
        t({ en: 'which one, if the file holds several', zh: '文件含多个场景时，指定其中之一' }),
      );

  const targetsCommand: typeof labCommand = (...definition) =>
    labCommand(...definition)
      .argument(
        '[targets]',
        t({
          en: 'a YAML or JSON file, or a game’s ID for its own targets',
          zh: 'YAML 或 JSON 文件；给出游戏 ID 则使用其自带目标',
        }),
      )
      .option(
        '--budget <runs>',
        t({
          en: 'the most runs for any target (default: as the file says, or 2000)',
          zh: '每个目标最多的对局数（默认依文件，否则为 2000）',
        }),
        count,
      )
      .option(
        '--only <words>',
        t({
          en: 'the targets whose names hold this (repeatable)',
          zh: '只取名称含此文字的目标（可重复）',
        }),
        collect,
      );

  batchCommand(
    'sim',
    {
      en: 'Have a bot play whole runs, or a scenario, many times',
      zh: '让机器人反复游玩整局或某个场景',
    },
    'game sim cards --bot search --difficulty 2 --runs 50',
  )
    .option(
      '--table <name>',
      t({
        en: 'print a table in place of the metrics, such as cards, enemies or waves',
        zh: '输出某张明细表而非指标，如 cards、enemies、waves',
      }),
    )
    .addOption(
      new Option(
        '--replay <run>',
        t({
          en: 'print the replay of one run, such as an outlier',
          zh: '输出某一局（如极端值）的回放',
        }),
      )
        .argParser(wholeNumber(0, 1e12))
        .conflicts(['csv', 'html']),
    )
    .action(action('sim'));

  batchCommand(
    'compare',
    { en: 'Measure what a change does, on the same seeds', zh: '用相同的种子衡量一项改动的影响' },
    'game compare cards --with-pack ./frost.json --runs 200',
  )
    .option(
      '--with-pack <path-or-package>',
      t({
        en: 'a pack that only the second side has (repeatable)',
        zh: '只有改动后才加载的内容包（可重复）',
      }),
      collect,
    )
    .option(
      '--with-rules <name-or-file>',
      t({ en: 'the second side’s rule set', zh: '改动后的规则集' }),
    )
    .option(
      '--add <id>',
      t({
        en: 'a card, relic, weapon or item that the second side starts with (repeatable)',
        zh: '改动后开局即有的卡牌、遗物、武器或道具（可重复）',
      }),
      collect,
    )
    .option(
      '--remove <id>',
      t({
        en: 'one that the second side never has (repeatable)',
        zh: '改动后不再出现的卡牌、遗物、武器或道具（可重复）',
      }),
      collect,
    )
    .option('--with-bot <name-or-module>', t({ en: 'the second side’s bot', zh: '改动后的机器人' }))
    .option(
      '--with-difficulty <level>',
      t({ en: 'the second side’s difficulty', zh: '改动后的难度' }),
    )
    .action(action('compare'));

  targetsCommand(
    'check',
    { en: 'Check a game against its balance targets', zh: '按平衡目标检查游戏' },
    'game check targets.yaml --pack ./bees.yaml',
  )
    .option(
      '--allow-inconclusive',
      t({
        en: 'exit 0 though the budget left a measured target unsettled',
        zh: '已测得的目标因预算不足而无定论时，仍以 0 退出',
      }),
    )
    .action(action('check'));

  targetsCommand(
    'tune',
    { en: 'Find the smallest change that meets the targets', zh: '寻找能达到目标的最小改动' },
    'game tune targets.yaml --out tuned',
  )
    .option(
      '--out <folder>',
      t({ en: 'a new folder for the pack or rule set', zh: '用于写入内容包或规则集的新文件夹' }),
    )
    .option(
      '--trials <number>',
      t({
        en: 'the most sets of values to try (default: 200)',
        zh: '最多尝试的取值组数（默认 200）',
      }),
      count,
    )
    .action(action('tune'));

  kit
    .plainCommand(
      program,
      'worker',
      { en: 'Play the runs that other machines ask for', zh: '替其他机器运行对局' },
      'game worker --redis redis://127.0.0.1:6379',
    )
    .requiredOption(
      '--redis <url>',
      t({ en: 'the server to take jobs from', zh: '领取任务的服务器' }),
    )
    .option(
      '--workers <number>',
      t({ en: 'how many threads play (default: one a core)', zh: '线程数（默认每核一个）' }),
      wholeNumber(1, 256),
    )
    .option(...kit.allowCode)
    .action(async (flags) => finish(await (await import('./run.ts')).worker(cli, flags)));
}
