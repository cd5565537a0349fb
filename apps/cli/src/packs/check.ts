import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@game/kernel';
import { parseSeed } from '@game/lab';
import { checkPack, describeCheck, validatePack, type PackCheck } from '@game/pack-tools';
import { table } from '@game/terminal';
import type { Cli } from '../cli.ts';
import { drawingsFor } from '../drawings.ts';
import { followUp } from '../follow-up.ts';
import { selectGame, type GameSelection } from '../input/games.ts';
import { locate } from '../input/packs.ts';
import { withLab } from '../lab/run.ts';
import { findProject } from '../project/find.ts';
import { blamesGame, packsAt, type Tested } from './load.ts';

interface Flags extends GameSelection {
  readonly static?: boolean;
  readonly runs: number;
  readonly seed: string;
  readonly workers?: number;
  readonly json?: boolean;
}

async function examine(cli: Cli, tested: Tested, flags: Flags): Promise<PackCheck> {
  if (flags.static) return validatePack(tested);
  const recipe = { game: tested.name, packs: tested.added.map((file) => ({ file })) };
  const check = await withLab(cli, flags, (lab, watch) =>
    checkPack(tested, {
      runs: flags.runs,
      seed: parseSeed(flags.seed),
      watch,
      setup: (options) => lab.setup({ ...recipe, options }),
    }),
  );
  const { unknown } = drawingsFor(cli.host.webRoot, [tested.file]);
  const drawings = unknown.map((problem) => ({ ...problem, code: 'unknownDrawing' }));
  return { ...check, warnings: [...check.warnings, ...drawings] };
}

/** A project may have several packs. The first that fails stands for them, with the warnings and combos of all. */
function together(checks: readonly PackCheck[]): PackCheck {
  const chief = (checks.find(({ ok }) => !ok) ?? checks[0]) as PackCheck;
  const worth = chief.worth && checks.flatMap((each) => each.worth ?? []);
  const combos = chief.combos && checks.flatMap((each) => each.combos ?? []);
  const combosCutShort = combos && checks.some((each) => each.combosCutShort);
  const warnings = checks.flatMap((each) => each.warnings);
  return { ...chief, warnings, combos, combosCutShort, worth };
}

/** Replays and scenarios are written to a temporary folder, so that none is published by accident. */
function print(cli: Cli, check: PackCheck, packs: readonly string[], game?: string): void {
  const { bold, green, red, yellow } = cli.colors;
  const marks = { pass: green('✓'), fail: red('✗'), warn: yellow('!') };
  const { lines, worth, footnote } = describeCheck(check, cli.language);
  let folder: string | undefined;
  let files = 0;
  /** Writes a file, and gives the command that opens it. */
  const commandFor = (verb: string, name: string, data: unknown, indent?: number): string => {
    folder ??= mkdtempSync(join(tmpdir(), 'triptych-faults-'));
    const file = join(folder, `${name}-${++files}.json`);
    writeFileSync(file, JSON.stringify(data, undefined, indent));
    const args = [verb, file, ...(game === undefined ? [] : ['--game', game])];
    return followUp(args, packs, cli.input);
  };
  for (const { verdict, text, fault, scenario } of lines) {
    cli.print(`${marks[verdict]} ${text}`);
    if (scenario) cli.print(`  ${commandFor('scenario', 'combo', scenario, 2)}`);
    if (fault)
      cli.print(
        cli.t('  {command} --step', { command: commandFor('replay', fault.code, fault.replay) }),
      );
  }
  const rows = worth?.map((row, place) =>
    row.map((cell) => (place === 0 ? bold(cell) : cell.startsWith('!') ? yellow(cell) : cell)),
  );
  if (rows) cli.print('', ...table(rows, cli.width, true));
  if (footnote) cli.print(footnote);
}

export async function packCheck(cli: Cli, path: string, flags: Flags): Promise<void> {
  const { game } = flags;
  const packs = [...(flags.pack ?? []), path];
  // What is wrong with the game alone is no fault of the pack.
  if (game !== undefined && !findProject(cli.input.cwd, game))
    await selectGame(cli.input, { game });
  const checks: [PackCheck, readonly string[]][] = [];
  try {
    for (const tested of await packsAt(cli.input, path, flags))
      checks.push([await examine(cli, tested, flags), tested.added]);
  } catch (error) {
    // A pack that is wrong fails its check. One that is not there, needs a flag or has no game to take it was not checked at all.
    if (
      !(error instanceof InputError) ||
      error.code === 'needsFlag' ||
      blamesGame(error, flags) ||
      !packs.every((each) => locate(cli.input.cwd, each))
    )
      throw error;
    cli.warn(error.message);
    checks.push([{ ok: false, problems: error.problems, warnings: [], partial: false }, packs]);
  }
  const all = together(checks.map(([check]) => check));
  if (flags.json) cli.printJson(all);
  else for (const [check, added] of checks) print(cli, check, added, game);
  cli.conclude(all.ok);
}
