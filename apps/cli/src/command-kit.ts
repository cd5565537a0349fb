// What the definitions of all commands share. It loads with `--help`, so it imports no game.
import { LANGUAGES, type Text } from '@game/kernel';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Cli } from './cli.ts';
import type { ExitCode } from './host.ts';
import { m } from './messages/index.ts';

type Flag = readonly [flags: string, description: string];

export interface CommandKit {
  readonly cli: Cli;
  /** Sets the code that the process exits with. */
  finish(code: ExitCode): void;
  example(line: string): string;
  /** A command that only holds others. */
  group(parent: Command, name: string, about: Text, sample: string): Command;
  /** A command with an example and `--lang`. */
  plainCommand(parent: Command, name: string, about: Text, sample: string): Command;
  /** One that takes `--pack` as well, with `--allow-code` and `--encoding`. */
  command(parent: Command, name: string, about: Text, sample: string): Command;
  readonly allowCode: Flag;
  readonly encoding: Flag;
  readonly game: Flag;
  readonly json: Flag;
  readonly seed: Flag;
  readonly port: Flag;
  readonly workers: Flag;
  readonly rules: Flag;
  readonly difficulty: Flag;
  readonly narrator: Flag;
  readonly narratorModel: Flag;
  narratorTimeout(): Option;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*$/.test(text) ? Number(text.replaceAll('_', '')) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

export function commandKit(cli: Cli, finish: (code: ExitCode) => void): CommandKit {
  const { t } = cli;
  const example = (line: string): string => `\n${t(m.commandKit.example)}\n  ${line}`;
  const group: CommandKit['group'] = (parent, name, about, sample) =>
    parent.command(name).description(t(about)).addHelpText('after', example(sample));
  const plainCommand: CommandKit['plainCommand'] = (...definition) =>
    group(...definition).addOption(
      new Option('--lang <language>', t(m.commandKit.lang)).choices(LANGUAGES),
    );
  const allowCode: Flag = ['--allow-code', t(m.commandKit.allowCode)];
  const encoding: Flag = ['--encoding <name>', t(m.commandKit.encoding)];
  return {
    cli,
    finish,
    example,
    group,
    plainCommand,
    command: (...definition) =>
      plainCommand(...definition)
        .option(
          '--pack <path-or-package>',
          t(m.commandKit.pack),
          (pack: string, packs: string[] = []) => [...packs, pack],
        )
        .option(...allowCode)
        .option(...encoding),
    allowCode,
    encoding,
    game: ['--game <module>', t(m.commandKit.game)],
    json: ['--json', t(m.commandKit.json)],
    port: ['--port <number>', t(m.commandKit.port)],
    workers: ['--workers <number>', t(m.commandKit.workers)],
    seed: ['--seed <seed>', t(m.commandKit.seed)],
    difficulty: ['--difficulty <level>', t(m.commandKit.difficulty)],
    narrator: ['--narrator <url>', t(m.commandKit.narrator)],
    narratorModel: ['--narrator-model <name>', t(m.commandKit.narratorModel)],
    // Node's fetch gives up by itself after five minutes.
    narratorTimeout: () =>
      new Option('--narrator-timeout <seconds>', t(m.commandKit.narratorTimeout)).argParser(
        wholeNumber(1, 300),
      ),
    rules: ['--rules <name-or-file>', t(m.commandKit.rules)],
  };
}
