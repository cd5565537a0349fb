import {
  ContentFault,
  InputError,
  LANGUAGES,
  languageTag,
  preferredLanguage,
  refuse,
  type Language,
} from '@game/kernel';
import { Argument, CommanderError, type Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBalanceCommands } from './balance/commands.ts';
import { Cli, EXIT } from './cli.ts';
import { GameCommand } from './command.ts';
import { addExchangeCommands } from './exchange/commands.ts';
import type { Host } from './host.ts';
import type { InputOptions } from './input/options.ts';
import { addLabCommands } from './lab/commands.ts';
import { m } from './messages/index.ts';
import { addPackCommands } from './packs/commands.ts';
import { addProjectCommands } from './project/commands.ts';

/** Help is built in the user's language, so the language is found before anything is parsed. */
function languageOf(args: readonly string[], { env }: Host): Language {
  const flag = args.findLast((_, index) => args[index - 1] === '--lang');
  const joined = args.findLast((arg) => arg.startsWith('--lang='))?.slice('--lang='.length);
  return (
    languageTag(joined ?? flag ?? '') ??
    preferredLanguage([
      env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale,
    ])
  );
}

/** Any other language than the command's own must come from packs, so a command that names none cannot have it. */
function checkLanguage(command: Command): void {
  const { lang, pack, game } = command.opts<{ lang?: string; pack?: string[]; game?: string }>();
  const isOwn = LANGUAGES.some((own) => own === lang?.split('-')[0]);
  const readsOwnPacks =
    ['text', 'pack'].includes(command.parent?.name() ?? '') ||
    ['dev', 'build'].includes(command.name());
  if (lang && !isOwn && !pack && !game && !readsOwnPacks)
    refuse(
      `There is no text in "${lang}".`,
      `Use ${LANGUAGES.join(' or ')}, or add a pack that has it with --pack.`,
    );
}

export function createProgram(cli: Cli): Command {
  const { host } = cli;
  const program = new GameCommand(cli, 'game')
    .about(m.help.game, 'game new tidefall --game cards')
    .version(manifest.version)
    .hook('preAction', async (_program, action) => {
      const { encoding, allowCode } = action.opts<Partial<InputOptions>>();
      cli.input = { cwd: host.cwd, encoding, allowCode };
      // This refuses a name that is no encoding, even if no file comes to need it.
      if (encoding !== undefined)
        (await import('@game/kernel/files')).decodeText(new Uint8Array(), '', encoding);
      if (action.options.some(({ long }) => long === '--game'))
        (await import('./project/select.ts')).selectProject(cli, action);
      checkLanguage(action);
    })
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => cli.warn(text.trimEnd()),
      getOutHelpWidth: () => cli.width,
    });

  addProjectCommands(program);

  program
    .addWithPacks('web', m.web.about, 'game web --port 8080 --pack ./frost.json')
    .port(4173)
    .flag('--host <address>', m.web.host, { default: '127.0.0.1' })
    .shared('narrator', 'narratorModel', 'narratorTimeout')
    .runs(() => import('./commands/web.ts'), 'web');

  program
    .addWithPacks('play', m.play.about, 'game play cards --new --seed friday')
    .addArgument(new Argument('[game]').choices(['cards', 'rpg']))
    .shared('game', 'seed')
    .flag('--daily', m.play.daily, { conflicts: ['seed'] })
    .flag('--history', m.play.history, {
      conflicts: ['seed', 'daily', 'new', 'save', 'character', 'difficulty'],
    })
    .flag('--goals', m.play.goals, {
      conflicts: ['history', 'seed', 'daily', 'new', 'character', 'difficulty'],
    })
    .flag('--json', m.play.json)
    .flag('--unlock-all', m.play.unlockAll)
    .flag('--drop-packs', m.play.dropPacks)
    .flag('--new', m.play.new)
    .flag('--save <file>', m.play.save)
    .flag('--character <id>', m.play.character)
    .shared('rules', 'difficulty', 'narrator', 'narratorModel', 'narratorTimeout')
    .runs(() => import('./commands/play.ts'), 'play');

  program
    .addWithPacks('scenario', m.scenario.about, 'game scenario tests.json --pack ./frost.json')
    .argument('<files...>')
    .shared('game', 'seed', 'json')
    .runs(() => import('./commands/scenario.ts'), 'scenario');

  addLabCommands(program);

  program
    .addWithPacks('replay', m.replay.about, 'game replay run.json --step')
    .argument('<file>')
    .shared('game')
    .flag('--step', m.replay.step, { conflicts: ['json'] })
    .shared('json')
    .runs(() => import('./commands/replay.ts'), 'replay');

  addBalanceCommands(program);
  addPackCommands(program);
  addExchangeCommands(program);
  return program;
}

/** Runs the `game` command and returns its exit code. A user's mistake prints no stack trace. */
export async function runCommand(args: readonly string[], host: Host): Promise<number> {
  const cli = new Cli(host, languageOf(args, host));
  try {
    await createProgram(cli).parseAsync(args, { from: 'user' });
    return cli.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
    if (!(error instanceof InputError || error instanceof ContentFault)) throw error;
    cli.warn(error.message);
    return EXIT.badInput;
  }
}
