import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import type { Cli } from '../cli.ts';
import { GAME_IDS } from '../input/modules.ts';
import { findProject, projectFor } from './find.ts';

/** These take a pack by itself, wherever it lies, or find their own projects. */
const WITHOUT_PROJECT = ['new', 'dev', 'upgrade', 'diff'];

/** Before a command that takes `--game` runs: a project stands in for that flag where it is left out. */
export function selectProject(cli: Cli, command: Command): void {
  const { cwd } = cli.input;
  const { game, command: program } = command.opts<{ game?: string; command?: string }>();
  if (program !== undefined) return;
  const [operand] = [command.processedArgs[0]].flat() as (string | undefined)[];
  const takesProject = game === undefined && !WITHOUT_PROJECT.includes(command.name());
  const implied = takesProject ? projectFor(cwd, operand, GAME_IDS) : undefined;
  if (implied) command.setOptionValue('game', implied.file);
  // Elsewhere the argument is a file that the command needs, or a pack that stands for the project's own.
  if (
    implied?.isNamed &&
    command.registeredArguments[0]?.required === false &&
    command.parent?.name() !== 'pack'
  )
    command.processedArgs[0] = undefined;
  useGame(cli, implied?.file ?? game);
}

/** Has packs' sheets read by the schema of this stock game, project or module. */
export function useGame(cli: Cli, game: string | undefined): void {
  const { cwd, allowCode } = cli.input;
  const project = game && !GAME_IDS.includes(game) ? findProject(cwd, game) : undefined;
  const own = String(project?.game);
  const module = !project
    ? game
    : GAME_IDS.includes(own)
      ? own
      : allowCode
        ? resolve(cwd, dirname(project.file), own)
        : undefined;
  cli.input = { ...cli.input, module };
}
