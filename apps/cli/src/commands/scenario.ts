import { printable } from '@game/kernel';
import { readDocument, readEach } from '../input/files.ts';
import { gameLoader, gameOfScenarios, type GameSelection } from '../input/games.ts';
import type { Cli } from '../cli.ts';
import { m } from '../messages/index.ts';

interface Flags extends GameSelection {
  readonly seed?: string;
  readonly json?: boolean;
}

export async function scenario(cli: Cli, files: readonly string[], flags: Flags): Promise<void> {
  const { t, colors, input } = cli;
  const load = await gameLoader(input, flags);
  const usual = flags.game === undefined ? undefined : (await load(undefined)).engine.game;
  const documents = await readEach(files, (file) => readDocument(input, file));
  // Loaded apart from the scenarios, so that a pack's problems are told once and not for each file.
  const games = await Promise.all(
    documents.map(
      async (each) => [await load(gameOfScenarios(each, usual), each.file), each] as const,
    ),
  );
  const scenarios = await readEach(games, ([game, document]) =>
    game
      .scenarios(document)
      .map((each, index) => ({ each, label: each.name ?? `${document.file} #${index + 1}` })),
  );
  const runs = scenarios.flat().map(({ each, label }) => ({ label, result: each.run(flags.seed) }));
  const failed = runs.filter(({ result }) => result.failures.length > 0).length;

  cli.conclude(failed === 0);
  if (flags.json) return cli.printJson(runs.map(({ result }) => result));
  for (const { label, result } of runs) {
    const { failures } = result;
    const mark = failures.length === 0 ? colors.green('✓') : colors.red('✗');
    cli.print(`${mark} ${printable(label)}`, ...failures.map((why) => `    ${printable(why)}`));
  }
  cli.print(t(m.scenario.counts, { passed: runs.length - failed, failed }));
}
