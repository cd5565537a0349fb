import type { Text } from '@game/kernel';
import { Option, type Command } from 'commander';
import { wholeNumber, type CommandKit } from '../command-kit.ts';
import { m } from '../messages/index.ts';

const FORMATS: Readonly<Record<string, Text>> = m.labCommands.formats;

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
      .option('--bot <name-or-module>', t(m.labCommands.bot))
      .option('--character <id>', t(m.labCommands.character))
      .option(...kit.difficulty)
      .option(...kit.rules)
      .option(...kit.seed, '1')
      .option(...kit.workers, wholeNumber(1, 256))
      .addOption(new Option('--redis <url>', t(m.labCommands.redis)).conflicts('workers'));
    for (const [format, help] of Object.entries(FORMATS)) {
      const others = Object.keys(FORMATS).filter((other) => other !== format);
      command.addOption(new Option(`--${format}`, t(help)).conflicts(others));
    }
    return command;
  }

  const batchCommand: typeof labCommand = (...definition) =>
    labCommand(...definition)
      .argument('[game-or-file]')
      .option('--runs <number>', t(m.labCommands.runs), count)
      .option('--scenario <name>', t(m.labCommands.scenario));

  const targetsCommand: typeof labCommand = (...definition) =>
    labCommand(...definition)
      .argument('[targets]', t(m.labCommands.targets))
      .option('--budget <runs>', t(m.labCommands.budget), count)
      .option('--only <words>', t(m.labCommands.only), collect);

  batchCommand('sim', m.labCommands.sim, 'game sim cards --bot search --difficulty 2 --runs 50')
    .option('--table <name>', t(m.labCommands.table))
    .addOption(
      new Option('--replay <run>', t(m.labCommands.replay))
        .argParser(wholeNumber(0, 1e12))
        .conflicts(['csv', 'html']),
    )
    .action(action('sim'));

  batchCommand(
    'compare',
    m.labCommands.compare,
    'game compare cards --with-pack ./frost.json --runs 200',
  )
    .option('--with-pack <path-or-package>', t(m.labCommands.withPack), collect)
    .option('--with-rules <name-or-file>', t(m.labCommands.withRules))
    .option('--add <id>', t(m.labCommands.add), collect)
    .option('--remove <id>', t(m.labCommands.remove), collect)
    .option('--with-bot <name-or-module>', t(m.labCommands.withBot))
    .option('--with-difficulty <level>', t(m.labCommands.withDifficulty))
    .action(action('compare'));

  targetsCommand('check', m.labCommands.check, 'game check targets.yaml --pack ./bees.yaml')
    .option('--allow-inconclusive', t(m.labCommands.allowInconclusive))
    .action(action('check'));

  targetsCommand('tune', m.labCommands.tune, 'game tune targets.yaml --out tuned')
    .option('--out <folder>', t(m.labCommands.out))
    .option('--trials <number>', t(m.labCommands.trials), count)
    .action(action('tune'));

  kit
    .plainCommand(
      program,
      'worker',
      m.labCommands.worker,
      'game worker --redis redis://127.0.0.1:6379',
    )
    .requiredOption('--redis <url>', t(m.labCommands.serverTakeJobsFrom))
    .option('--workers <number>', t(m.labCommands.workers), wholeNumber(1, 256))
    .option(...kit.allowCode)
    .action(async (flags) => finish(await (await import('./run.ts')).worker(cli, flags)));
}
