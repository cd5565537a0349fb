import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { LoadedGame } from '@game/catalog';
import { didYouMean, type Engine, type Game } from '@game/kernel';
import { Simulation, type Report } from '@game/sim';
import { EXIT, type ExitCode } from '../host.ts';
import { readDocument, refuse } from '../input/files.ts';
import { flagName, startOptions, type GameFlags } from '../input/flags.ts';
import { GAME_IDS, gameOfScenarios, loadOneGame } from '../input/games.ts';
import { table } from '../terminal/layout.ts';
import type { Terminal } from '../terminal/terminal.ts';

interface Flags extends GameFlags {
  readonly pack?: string[];
  readonly runs?: number;
  readonly bot: string;
  readonly seed: string;
  readonly scenario?: string;
  readonly json?: boolean;
}

interface Subject {
  readonly game: LoadedGame;
  readonly engine: Engine;
  readonly options: unknown;
  readonly rotation?: readonly object[];
  readonly runs?: number;
}

const USUAL_RUNS = 1000;

async function findSubject(cwd: string, what: string, flags: Flags): Promise<Subject> {
  if (GAME_IDS.includes(what) || !(/[./\\]/.test(what) || existsSync(resolve(cwd, what)))) {
    const game = await loadOneGame(cwd, flags.pack, what);
    if (flags.scenario !== undefined)
      refuse(
        '--scenario does not apply to whole runs.',
        'Name a file of scenarios, or leave it out.',
      );
    const { runs, options, rotation } = game.batch ?? {};
    const named = startOptions(cwd, what, flags);
    return {
      game,
      engine: game.engines.run,
      options: { ...options, ...named },
      rotation: rotation?.map((turn) => ({ ...turn, ...named })),
      runs,
    };
  }
  const document = readDocument(cwd, what);
  const game = await loadOneGame(cwd, flags.pack, gameOfScenarios(document), what);
  const all = game.scenarios(document);
  if (flags.scenario === undefined && all.length > 1) {
    refuse(`The file holds ${all.length} scenarios.`, 'Name one with --scenario.', what);
  }
  const chosen =
    flags.scenario === undefined ? all[0] : all.find(({ name }) => name === flags.scenario);
  if (!chosen) {
    refuse(
      `No scenario is named "${flags.scenario}".`,
      didYouMean(
        flags.scenario ?? '',
        all.flatMap(({ name }) => name ?? []),
      ),
      what,
    );
  }
  const changes = startOptions(cwd, chosen.engine.game, flags);
  // Only a skirmish begins as a whole run does, with a rule set and a difficulty.
  const [unusable] = chosen.engine.game === 'rpg' ? [] : Object.keys(changes);
  if (unusable)
    refuse(`${flagName(unusable)} does not apply to this scenario.`, 'Leave it out.', what);
  return { game, engine: chosen.engine, options: { ...(chosen.options as object), ...changes } };
}

const SLICE_MS = 100;
const QUIET_MS = 500;

/** Plays until done or Ctrl-C, with progress on standard error if that is a terminal. */
async function playAll(
  { host, t }: Terminal,
  simulation: Simulation<Game, unknown>,
  runs: number,
): Promise<void> {
  let interrupted = false;
  const release = host.onInterrupt(() => (interrupted = true));
  const started = performance.now();
  while (!simulation.done && !interrupted) {
    const end = performance.now() + SLICE_MS;
    const sliceIsOver = (): boolean => performance.now() >= end;
    while (!simulation.done && !sliceIsOver()) simulation.step(sliceIsOver);
    const elapsed = performance.now() - started;
    if (host.stderr.isTTY && elapsed > QUIET_MS) {
      const { played } = simulation;
      const left = played > 0 ? Math.ceil((elapsed * (runs - played)) / played / 1000) : '?';
      host.stderr.write(
        `\r\x1b[K${t({ en: '{played}/{runs} runs, {left} s left', zh: '{played}/{runs} 局，剩余 {left} 秒' }, { played, runs, left })}`,
      );
    }
    await setImmediate();
  }
  release();
  if (host.stderr.isTTY) host.stderr.write('\r\x1b[K');
}

function printReport(terminal: Terminal, report: Report): void {
  const { t, colors } = terminal;
  const { game, mode, bot, seed, runs, winRate, ci95, digest, metrics } = report;
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const head = [
    t({ en: 'Metric', zh: '指标' }),
    t({ en: 'Mean', zh: '均值' }),
    t({ en: 'Std. dev.', zh: '标准差' }),
  ];
  const rows = Object.entries(metrics).map(([name, { mean, sd }]) => [
    name,
    mean.toFixed(2),
    sd.toFixed(2),
  ]);
  terminal.print(
    t(
      {
        en: '{game} {mode}, {bot} bot, {runs} runs, seed {seed}',
        zh: '{game} {mode}，{bot} 机器人，{runs} 局，种子 {seed}',
      },
      { game, mode, bot, runs, seed },
    ),
    ...(report.partial
      ? [colors.yellow(t({ en: 'Partial: stopped early.', zh: '部分结果：已提前停止。' }))]
      : []),
    colors.bold(
      t(
        {
          en: 'Won {rate} (95% interval {low} to {high})',
          zh: '胜率 {rate}（95% 区间 {low} 至 {high}）',
        },
        { rate: percent(winRate), low: percent(ci95[0]), high: percent(ci95[1]) },
      ),
    ),
    '',
    ...table([head.map(colors.bold), ...rows], terminal.width, true),
    '',
    colors.dim(t({ en: 'Digest {digest}', zh: '摘要 {digest}' }, { digest })),
  );
}

export async function sim(terminal: Terminal, what: string, flags: Flags): Promise<ExitCode> {
  const subject = await findSubject(terminal.host.cwd, what, flags);
  const { game, engine, options, rotation } = subject;
  const runs = flags.runs ?? subject.runs ?? USUAL_RUNS;
  const bot = new Map(Object.entries(game.bots)).get(flags.bot);
  if (!bot)
    refuse(`There is no bot "${flags.bot}".`, didYouMean(flags.bot, Object.keys(game.bots)));
  // A seed of digits is reported as the number it was typed as. Both spellings give the same games.
  const seed =
    String(Number(flags.seed)) === flags.seed && Number.isSafeInteger(Number(flags.seed))
      ? Number(flags.seed)
      : flags.seed;
  const simulation = new Simulation({
    engine,
    options,
    rotation,
    bot,
    botName: flags.bot,
    runs,
    seed,
  });
  await playAll(terminal, simulation, runs);

  const report = simulation.report();
  if (flags.json) terminal.printJson(report);
  else printReport(terminal, report);
  const { count, first } = report.faults;
  if (count === 0) return EXIT.ok;
  terminal.warn(
    terminal.t(
      {
        en: '{count} runs broke and count as neither won nor lost. --json has replays of the first few.',
        zh: '{count} 局出错，不计胜负。--json 含前几局的回放。',
      },
      { count },
    ),
  );
  for (const { run, message } of first) terminal.warn(`  #${run}: ${message}`);
  return EXIT.checkFailed;
}
