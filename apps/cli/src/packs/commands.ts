import { Option, type Command } from 'commander';
import { wholeNumber, type CommandKit } from '../command-kit.ts';
import { m } from '../messages/index.ts';

export function addPackCommands(program: Command, kit: CommandKit): void {
  const { cli, finish, command, plainCommand, json } = kit;
  const { t } = cli;
  const pack = kit.group(program, 'pack', m.packsCommands.pack, 'game pack new bees');
  const path = ['[path]', t(m.packsCommands.path), '.'] as const;

  plainCommand(pack, 'new', m.packsCommands.new, 'game pack new bees --game cards --format yaml')
    .argument('<name>', t(m.packsCommands.name))
    .option('--game <id-or-module>', t(m.packsCommands.game), 'cards')
    .option(...kit.allowCode)
    .addOption(
      new Option('--format <format>', t(m.packsCommands.format))
        .choices(['yaml', 'json', 'ts'])
        .default('yaml'),
    )
    .action(async (name, flags) =>
      finish(await (await import('./new.ts')).packNew(cli, name, flags)),
    );

  command(pack, 'check', m.packsCommands.check, 'game pack check ./bees')
    .argument(...path)
    .option(...kit.game)
    .option('--static', t(m.packsCommands.static))
    .addOption(
      new Option('--runs <number>', t(m.packsCommands.runs))
        .argParser(wholeNumber(1, 1e9))
        .default(400),
    )
    .option(...kit.seed, '1')
    .option(...kit.workers, wholeNumber(1, 256))
    .option(...json)
    .action(async (given, flags) =>
      finish(await (await import('./check.ts')).packCheck(cli, given, flags)),
    );

  command(pack, 'dev', m.packsCommands.dev, 'game pack dev ./bees')
    .argument(...path)
    .option(...kit.game)
    .option(...kit.port, wholeNumber(0, 65_535), 4174)
    .action(async (given, flags) =>
      finish(await (await import('./dev.ts')).packDev(cli, given, flags)),
    );

  command(pack, 'upgrade', m.packsCommands.upgrade, 'game pack upgrade bees.yaml')
    .argument('<paths...>', t(m.packsCommands.paths))
    .option(...kit.game)
    .option(...json)
    .action(async (paths, flags) =>
      finish(await (await import('./upgrade.ts')).packUpgrade(cli, paths, flags)),
    );

  command(pack, 'list', m.packsCommands.list, 'game pack list --pack ./frost.json --json')
    .option(...kit.game)
    .option(...json)
    .action(async (flags) => finish(await (await import('./list.ts')).packList(cli, flags)));
}
