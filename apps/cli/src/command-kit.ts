// What the definitions of all commands share. It loads with `--help`, so it imports no game.
import { LANGUAGES, type Text } from '@game/kernel';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Cli } from './cli.ts';
import type { ExitCode } from './host.ts';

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
  const example = (line: string): string => `\n${t({ en: 'Example:', zh: '示例：' })}\n  ${line}`;
  const group: CommandKit['group'] = (parent, name, about, sample) =>
    parent.command(name).description(t(about)).addHelpText('after', example(sample));
  const plainCommand: CommandKit['plainCommand'] = (...definition) =>
    group(...definition).addOption(
      new Option('--lang <language>', t({ en: 'the language to speak', zh: '界面语言' })).choices(
        LANGUAGES,
      ),
    );
  const allowCode: Flag = [
    '--allow-code',
    t({
      en: 'run the code of packages and folders, with all your rights',
      zh: '允许运行包或文件夹中的代码（拥有你的全部权限）',
    }),
  ];
  const encoding: Flag = [
    '--encoding <name>',
    t({
      en: 'that of your text files, such as gbk or windows-1252 (default: UTF-8)',
      zh: '文本文件的编码，如 gbk、big5（默认 UTF-8）',
    }),
  ];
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
          t({
            en: 'load a pack on top of the stock ones (repeatable)',
            zh: '在自带内容之上加载内容包（可重复）',
          }),
          (pack: string, packs: string[] = []) => [...packs, pack],
        )
        .option(...allowCode)
        .option(...encoding),
    allowCode,
    encoding,
    game: [
      '--game <module>',
      t({ en: 'a game of your own, as a module', zh: '自己的游戏（模块）' }),
    ],
    json: ['--json', t({ en: 'print JSON', zh: '输出 JSON' })],
    port: [
      '--port <number>',
      t({ en: 'the port; 0 picks a free one', zh: '端口；0 表示任选空闲端口' }),
    ],
    workers: [
      '--workers <number>',
      t({
        en: 'how many threads play (default: one a core, for work of over a second)',
        zh: '线程数（默认：超过一秒的任务每核一个）',
      }),
    ],
    seed: [
      '--seed <seed>',
      t({ en: 'any text; the same seed gives the same game', zh: '任意文本；种子相同则对局相同' }),
    ],
    difficulty: [
      '--difficulty <level>',
      t({
        en: 'from 0 up for cards; otherwise a name, such as easy or hard',
        zh: '难度：cards 为从 0 起的数字，其余游戏为名称，如 easy、hard',
      }),
    ],
    narrator: [
      '--narrator <url>',
      t({
        en: 'an OpenAI-compatible chat endpoint that tells the RPG’s stories; its key is read from TRIPTYCH_NARRATOR_KEY',
        zh: '为 RPG 讲故事的 OpenAI 兼容聊天接口；密钥取自 TRIPTYCH_NARRATOR_KEY',
      }),
    ],
    narratorModel: [
      '--narrator-model <name>',
      t({
        en: 'the narrator’s model, required unless TRIPTYCH_NARRATOR_MODEL names it',
        zh: '说书人使用的模型；未设置 TRIPTYCH_NARRATOR_MODEL 时必填',
      }),
    ],
    // Node's fetch gives up by itself after five minutes.
    narratorTimeout: () =>
      new Option(
        '--narrator-timeout <seconds>',
        t({ en: 'how long to wait for a story (default: 90)', zh: '等待故事的秒数（默认 90）' }),
      ).argParser(wholeNumber(1, 300)),
    rules: [
      '--rules <name-or-file>',
      t({
        en: 'the RPG rule set: tuned (the default), classic, or a JSON or YAML file',
        zh: 'RPG 规则集：tuned（默认）、classic，或 JSON、YAML 文件',
      }),
    ],
  };
}
