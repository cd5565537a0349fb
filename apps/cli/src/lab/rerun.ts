// `game rerun`: an experiment from the web Lab, played again.
import { didYouMean, InputError, refuse } from '@game/kernel';
import { compareRerun, describeRerun, readExperiment, runPlan } from '@game/lab';
import { summarizeExperiment, versionsOf, type Experiment, type Lab } from '@game/lab';
import type { CheckWatch } from '@game/sim';
import type { Cli } from '../cli.ts';
import { readUnicodeDocument } from '../input/files.ts';
import { checkGameId, type GameSelection } from '../input/games.ts';
import { printResult, type FormatFlags } from './print.ts';
import { withLab, type PoolFlags } from './run.ts';

type Flags = GameSelection & PoolFlags & FormatFlags;

/** No code is run on the file's word: its game, its code packs and its bot must be ours or the user's. */
async function playAgain(
  lab: Lab,
  stored: Experiment,
  file: string,
  { game: module, pack: given = [] }: Flags,
  watch: CheckWatch<never>,
): Promise<Experiment> {
  const code = stored.setup.packs.filter(({ data }) => data === undefined);
  if (code.length > given.length) {
    const message = `It was played with code that it does not hold: ${code.map((each) => each.file).join(', ')}.`;
    const fix = 'If you trust it, name your copy of each with --pack, in that order.';
    throw new InputError('needsFlag', [{ file, message, fix }]);
  }
  const named = given.map((each) => ({ file: each }));
  const packs = [
    ...stored.setup.packs.map((pack) => named[code.indexOf(pack)] ?? pack),
    ...named.slice(code.length),
  ];
  const setup = { ...stored.setup, game: module ?? checkGameId(stored.setup.game, file), packs };
  const { engine } = await lab.game({ game: setup.game });
  if (engine.game !== stored.versions.game) {
    const message = `This is for the game ${JSON.stringify(stored.versions.game)}, and not for "${engine.game}".`;
    throw new InputError('wrongGame', [{ file, message, fix: 'Name its game with --game.' }]);
  }
  const game = await lab.game(setup);
  if (!Object.hasOwn(game.bots, setup.bot)) {
    const fix = didYouMean(setup.bot, Object.keys(game.bots));
    refuse(`There is no bot ${JSON.stringify(setup.bot)}.`, fix, file);
  }
  const plan = { ...stored, setup, versions: versionsOf(game) };
  return { ...plan, result: await runPlan(lab, plan, watch) } as Experiment;
}

export async function rerun(cli: Cli, file: string, flags: Flags): Promise<void> {
  const stored = readExperiment(readUnicodeDocument(cli.input, file));
  const now = await withLab(cli, flags, (lab, watch) => playAgain(lab, stored, file, flags, watch));
  const found = compareRerun(stored, now);
  const { name, type, result } = now;
  const summary = summarizeExperiment(now, cli.language);
  await printResult(cli, flags, { name, type, ...found, result }, summary);
  const lines = describeRerun(found, name, cli.language);
  if (flags.csv || flags.html) for (const line of lines) cli.warn(line);
  else if (!flags.json) cli.print('', ...lines);
  cli.conclude(found.matches === true);
}
