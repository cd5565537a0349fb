import { ContentFault, InputError, preferredLanguage, type Language } from '@game/kernel';
import { Argument, Command, CommanderError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBalanceCommands } from './balance/commands.ts';
import { Cli } from './cli.ts';
import { commandKit, wholeNumber } from './command-kit.ts';
import { EXIT, type ExitCode, type Host } from './host.ts';
import type { InputOptions } from './input/options.ts';
import { addLabCommands } from './lab/commands.ts';
import { m } from './messages/index.ts';
import { addPackCommands } from './packs/commands.ts';

/** Help is built in the user's language, so the language is found before anything is parsed. */
function languageOf(args: readonly string[], { env }: Host): Language {
  const flag = args.findLast((_, index) => args[index - 1] === '--lang');
  const joined = args.findLast((arg) => arg.startsWith('--lang='))?.slice('--lang='.length);
  return preferredLanguage([
    joined,
    flag,
    env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale,
  ]);
}

/** Each command's code is imported only when it runs, which keeps `--help` quick. */
export function createProgram(cli: Cli, finish: (code: ExitCode) => void): Command {
  const { t, host } = cli;
  const kit = commandKit(cli, finish);
  const { command, example, json, seed, rules, difficulty, narrator, narratorModel } = kit;
  const program = new Command('game')
    .description(t(m.program.play))
    .version(manifest.version)
    .addHelpText('after', example('game play cards'))
    .hook('preAction', async (_program, action) => {
      const { encoding, allowCode } = action.opts<Partial<InputOptions>>();
      cli.input = { cwd: host.cwd, encoding, allowCode };
      // This refuses a name that is no encoding, even if no file comes to need it.
      if (encoding !== undefined)
        (await import('@game/kernel/files')).decodeText(new Uint8Array(), '', encoding);
    })
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => cli.warn(text.trimEnd()),
      getOutHelpWidth: () => cli.width,
    });

  command(program, 'web', m.program.web, 'game web --port 8080 --pack ./frost.json')
    .option(...kit.port, wholeNumber(0, 65_535), 4173)
    .option('--host <address>', t(m.program.host), '127.0.0.1')
    .option(...narrator)
    .option(...narratorModel)
    .addOption(kit.narratorTimeout())
    .action(async (flags) => finish(await (await import('./commands/web.ts')).web(cli, flags)));

  command(program, 'play', m.program.playTerminal, 'game play cards --new --seed friday')
    .addArgument(new Argument('[game]').choices(['cards', 'rpg']))
    .option(...kit.game)
    .option(...seed)
    .addOption(new Option('--daily', t(m.program.daily)).conflicts('seed'))
    .addOption(
      new Option('--history', t(m.program.history)).conflicts([
        'seed',
        'daily',
        'new',
        'save',
        'character',
        'difficulty',
      ]),
    )
    .option('--json', t(m.program.json))
    .option('--drop-packs', t(m.program.dropPacks))
    .option('--new', t(m.program.new))
    .option('--save <file>', t(m.program.save))
    .option('--character <id>', t(m.program.character))
    .option(...rules)
    .option(...difficulty)
    .option(...narrator)
    .option(...narratorModel)
    .addOption(kit.narratorTimeout())
    .action(async (game, flags) =>
      finish(await (await import('./commands/play.ts')).play(cli, game, flags)),
    );

  command(program, 'scenario', m.program.scenario, 'game scenario tests.json --pack ./frost.json')
    .argument('<files...>')
    .option(...kit.game)
    .option(...seed)
    .option(...json)
    .action(async (files, flags) =>
      finish(await (await import('./commands/scenario.ts')).scenario(cli, files, flags)),
    );

  addLabCommands(program, kit);

  command(program, 'replay', m.program.replay, 'game replay run.json --step')
    .argument('<file>')
    .option(...kit.game)
    .addOption(new Option('--step', t(m.program.step)).conflicts('json'))
    .option(...json)
    .action(async (file, flags) =>
      finish(await (await import('./commands/replay.ts')).replay(cli, file, flags)),
    );

  addBalanceCommands(program, kit);
  addPackCommands(program, kit);

  return program;
}

/** Runs the `game` command and returns its exit code. A user's mistake prints no stack trace. */
export async function runCommand(args: readonly string[], host: Host): Promise<ExitCode> {
  const cli = new Cli(host, languageOf(args, host));
  let exit: ExitCode = EXIT.ok;
  try {
    await createProgram(cli, (code) => (exit = code)).parseAsync(args, { from: 'user' });
    return exit;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
    if (!(error instanceof InputError || error instanceof ContentFault)) throw error;
    cli.warn(error.message);
    return EXIT.badInput;
  }
}
