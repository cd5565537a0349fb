// What the definitions of all commands share. It loads with `--help`, so it imports no game.
import { languageTag, type Text } from '@game/kernel';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Cli } from './cli.ts';
import { m } from './messages/index.ts';

interface FlagSettings {
  parse?(text: string, earlier: never): unknown;
  readonly default?: unknown;
  readonly choices?: readonly string[];
  readonly conflicts?: string[];
  readonly required?: boolean;
}

type Flag = readonly [flags: string, about: Text, settings?: FlagSettings];

/** It is given the command's arguments, and then its flags. */
type Action = (cli: Cli, ...given: never[]) => unknown;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*$/.test(text) ? Number(text.replaceAll('_', '')) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

function language(text: string): string {
  const tag = languageTag(text);
  if (tag) return tag;
  throw new InvalidArgumentError('Use a language tag, such as en, zh or pt-BR.');
}

export const REPEATABLE = { parse: (value: string, earlier: string[] = []) => [...earlier, value] };

/** The flags that several commands take. */
const SHARED = {
  pack: ['--pack <path-or-package>', m.flags.pack, REPEATABLE],
  allowCode: ['--allow-code', m.flags.allowCode],
  encoding: ['--encoding <name>', m.flags.encoding],
  game: ['--game <module>', m.flags.game],
  json: ['--json', m.flags.json],
  workers: ['--workers <number>', m.flags.workers, { parse: wholeNumber(1, 256) }],
  seed: ['--seed <seed>', m.flags.seed],
  batchSeed: ['--seed <seed>', m.flags.seed, { default: '1' }],
  difficulty: ['--difficulty <level>', m.flags.difficulty],
  rules: ['--rules <name-or-file>', m.flags.rules],
  narrator: ['--narrator <url>', m.flags.narrator],
  narratorModel: ['--narrator-model <name>', m.flags.narratorModel],
  // Node's fetch gives up by itself after five minutes.
  narratorTimeout: [
    '--narrator-timeout <seconds>',
    m.flags.narratorTimeout,
    { parse: wholeNumber(1, 300) },
  ],
} satisfies Record<string, Flag>;

/** A command whose help is in the user's language, and whose code is imported only when it runs. */
export class GameCommand extends Command {
  constructor(
    private readonly cli: Cli,
    name?: string,
  ) {
    super(name);
  }

  override createCommand(name?: string): GameCommand {
    return new GameCommand(this.cli, name);
  }

  about(text: Text, example: string): this {
    const { t } = this.cli;
    return this.description(t(text)).addHelpText('after', `\n${t(m.help.example)}\n  ${example}`);
  }

  /** Adds a command that takes `--lang`. */
  add(name: string, about: Text, example: string): GameCommand {
    const command: GameCommand = this.command(name);
    return command
      .about(about, example)
      .flag('--lang <language>', m.flags.lang, { parse: language });
  }

  /** Adds one that loads packs as well. */
  addWithPacks(name: string, about: Text, example: string): GameCommand {
    return this.add(name, about, example).shared('pack', 'allowCode', 'encoding');
  }

  operand(name: string, about: Text, usual?: string): this {
    return this.argument(name, this.cli.t(about), usual);
  }

  flag(...[flags, about, settings = {}]: Flag): this {
    const { parse, choices, conflicts = [], required = false } = settings;
    const option = new Option(flags, this.cli.t(about)).default(settings.default);
    if (parse) option.argParser(parse as (text: string) => unknown);
    if (choices) option.choices(choices);
    return this.addOption(option.conflicts(conflicts).makeOptionMandatory(required));
  }

  shared(...names: (keyof typeof SHARED)[]): this {
    return names.reduce((command, name) => command.flag(...(SHARED[name] as Flag)), this);
  }

  port(usual: number): this {
    return this.flag('--port <number>', m.flags.port, {
      parse: wholeNumber(0, 65_535),
      default: usual,
    });
  }

  runs<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Action>>, name: Name): this {
    return this.action(
      async (...given) => void (await (await load())[name](this.cli, ...(given as never[]))),
    );
  }
}
