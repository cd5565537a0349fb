import type { Text } from '@game/kernel';
import { InvalidArgumentError } from 'commander';
import { REPEATABLE, wholeNumber, type GameCommand } from '../command.ts';
import { m } from '../messages/index.ts';

const COUNT = { parse: wholeNumber(1, 1e12) };

/** People also type a space after each comma, or the comma of a Chinese keyboard. */
const commaList = (text: string): string[] => text.split(/[,，]/).map((name) => name.trim());

function commandLine(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Give the command that plays the game.');
}

/** A program has its own content and bots. */
const NOT_FOR_PROGRAMS = 'game pack bot bots scenario replay withPack withBot add remove'.split(
  ' ',
);

/** Lets a command play a program in place of a module. */
const orProgram = (command: GameCommand): GameCommand =>
  command
    .flag('--command <line>', m.lab.command, { parse: commandLine, conflicts: NOT_FOR_PROGRAMS })
    .flag('--timeout <seconds>', m.lab.timeout, { parse: wholeNumber(1, 86_400) });

export function addLabCommands(program: GameCommand): void {
  const reporting = (name: string, about: Text, example: string): GameCommand =>
    program
      .addWithPacks(name, about, example)
      .shared('game')
      .flag('--bot <name-or-module>', m.lab.bot)
      .flag('--character <id>', m.lab.character)
      .shared('difficulty', 'rules', 'batchSeed', 'workers')
      .flag('--redis <url>', m.lab.redis, { conflicts: ['workers'] })
      .flag('--json', m.flags.json, { conflicts: ['csv', 'html'] })
      .flag('--csv', m.lab.csv, { conflicts: ['html'] })
      .flag('--html', m.lab.html);

  const job = (
    name: 'sim' | 'compare' | 'rank' | 'matchups' | 'check' | 'tune',
    about: Text,
    example: string,
  ): GameCommand =>
    reporting(name, about, example)
      .flag('--bots <names>', m.lab.bots, { parse: commaList, conflicts: ['bot'] })
      .flag('--option <name=value>', m.lab.option, REPEATABLE)
      .flag('--options <file>', m.lab.options, REPEATABLE)
      .runs(() => import('./actions.ts'), name);

  const batchJob = (name: 'sim' | 'compare' | 'rank', about: Text, example: string): GameCommand =>
    job(name, about, example)
      .argument('[game-or-file]')
      .flag('--runs <number>', name === 'rank' ? m.lab.rankRuns : m.lab.runs, COUNT)
      .flag('--scenario <name>', m.lab.scenario);

  const targetsJob: typeof job = (...definition) =>
    orProgram(job(...definition))
      .operand('[targets]', m.lab.targets)
      .flag('--budget <runs>', m.lab.budget, COUNT)
      .flag('--only <words>', m.lab.only, REPEATABLE);

  orProgram(batchJob('sim', m.lab.sim, 'game sim cards --bot search --difficulty 2 --runs 50'))
    .flag('--table <name>', m.lab.table)
    .flag('--replay <run>', m.lab.replay, {
      parse: wholeNumber(0, 1e12),
      conflicts: ['csv', 'html'],
    });

  orProgram(
    batchJob('compare', m.lab.compare, 'game compare cards --with-pack ./frost.json --runs 200'),
  )
    .flag('--with-command <line>', m.lab.withCommand, { parse: commandLine })
    .flag('--with-option <name=value>', m.lab.withOption, REPEATABLE)
    .flag('--with-options <file>', m.lab.withOptions, REPEATABLE)
    .flag('--with-pack <path-or-package>', m.lab.withPack, REPEATABLE)
    .flag('--with-rules <name-or-file>', m.lab.withRules)
    .flag('--add <id>', m.lab.add, REPEATABLE)
    .flag('--remove <id>', m.lab.remove, REPEATABLE)
    .flag('--with-bot <name-or-module>', m.lab.withBot)
    .flag('--with-difficulty <level>', m.lab.withDifficulty);

  reporting('diff', m.diff.about, 'game diff main --markdown')
    .operand('[old]', m.diff.old, 'HEAD')
    .operand('[new]', m.diff.new)
    .flag('--markdown', m.diff.markdown, { conflicts: ['json', 'csv', 'html'] })
    .flag('--targets <file>', m.diff.targets)
    .flag('--only <words>', m.lab.only, REPEATABLE)
    .flag('--runs <number>', m.diff.runs, { parse: wholeNumber(1, 100_000) })
    .flag('--seconds <number>', m.diff.seconds, { parse: wholeNumber(1, 86_400) })
    .flag('--strict', m.diff.strict)
    .runs(() => import('../diff/diff.ts'), 'diff');

  batchJob('rank', m.lab.rank, 'game rank cards --kind cards --character ironclad --runs 14000')
    .flag('--kind <kind>', m.lab.kind)
    .flag('--rarity <rarity>', m.lab.rarity, REPEATABLE)
    .flag('--metric <name>', m.lab.metric)
    .flag('--per-run <number>', m.lab.perRun, { parse: wholeNumber(1, 100) });

  job('matchups', m.lab.matchups, 'game matchups --game ./duel.js --of deck --html')
    .argument('[game-or-file]')
    .flag('--of <choice>', m.lab.of)
    .flag('--runs <number>', m.lab.matchupRuns, COUNT);

  targetsJob('check', m.lab.check, 'game check targets.yaml --pack ./bees.yaml').flag(
    '--allow-inconclusive',
    m.lab.allowInconclusive,
  );

  targetsJob('tune', m.lab.tune, 'game tune targets.yaml --out tuned')
    .flag('--out <folder>', m.lab.out)
    .flag('--trials <number>', m.lab.trials, COUNT);

  program
    .addWithPacks('rerun', m.lab.rerun, 'game rerun triptych-stronger-strike.json')
    .argument('<file>')
    .shared('game', 'workers')
    .flag('--redis <url>', m.lab.redis, { conflicts: ['workers'] })
    .flag('--json', m.flags.json, { conflicts: ['csv', 'html'] })
    .flag('--csv', m.lab.csv, { conflicts: ['html'] })
    .flag('--html', m.lab.html)
    .runs(() => import('./rerun.ts'), 'rerun');

  program
    .add('worker', m.lab.worker, 'game worker --redis redis://127.0.0.1:6379')
    .flag('--redis <url>', m.lab.workerRedis, { required: true })
    .flag('--workers <number>', m.lab.workerThreads, { parse: wholeNumber(1, 256) })
    .flag('--command <line>', m.lab.workerCommand, {
      parse: (line: string, earlier?: string[]) => REPEATABLE.parse(commandLine(line), earlier),
    })
    .shared('allowCode')
    .runs(() => import('./run.ts'), 'worker');
}
