import { refuse } from '@game/kernel';
import { playGame, printGoals, printHistory, type PlayRequest } from '@game/terminal/play';
import { EXIT, type Cli } from '../cli.ts';
import { followUp } from '../follow-up.ts';
import { NARRATED_GAME, optionsFromFlags, type GameFlags } from '../input/flags.ts';
import { selectGame, type GameSelection } from '../input/games.ts';
import type { Narrator } from '../narrator/narrator.ts';
import { screensFor } from '../play/screens.ts';
import { findProject } from '../project/find.ts';

interface Flags extends GameFlags, GameSelection, Omit<PlayRequest, 'options' | 'commands'> {
  readonly history?: boolean;
  readonly goals?: boolean;
  readonly json?: boolean;
}

async function narratorFor(
  { host }: Cli,
  name: string,
  flags: Flags,
): Promise<Narrator | undefined> {
  if (!Object.keys(flags).some((flag) => flag.startsWith('narrator'))) return undefined;
  if (name !== NARRATED_GAME)
    refuse('A module’s plain screens have no narrator.', 'Leave its flags out.');
  return (await import('../narrator/narrator.ts')).narratorOf(flags, host.env);
}

export async function play(cli: Cli, id: string | undefined, flags: Flags): Promise<void> {
  const name = id ?? flags.game;
  if (name === undefined || (id !== undefined && flags.game !== undefined))
    refuse('Name one game to play.', 'Give either its ID, such as cards, or --game MODULE.');
  if (flags.json && !flags.history && !flags.goals)
    refuse(
      '--json is only for the history and the goals.',
      'Add --history or --goals, or leave it out.',
    );
  const game = await selectGame(cli.input, flags, id);
  const options = optionsFromFlags(cli.input, game, flags);
  const project = id === undefined ? findProject(cli.input.cwd, name) : undefined;
  const genre = String(project?.game ?? name);
  // Before the save is opened, so that a mistyped address sets no run aside.
  const screens = await screensFor(genre, game, await narratorFor(cli, genre, flags));
  if (flags.history) return printHistory(cli, screens, flags);
  if (flags.goals) return printGoals(cli, screens, flags);

  const module = id === undefined ? ['--game', name] : [];
  const which = id === undefined ? module : [id];
  const save = flags.save === undefined ? [] : ['--save', flags.save];
  const line = (...args: string[]): string => followUp(args, flags.pack, cli.input);
  const commands = {
    resume: line('play', ...which, ...save),
    history: line('play', ...which, '--history'),
    replay: (file: string) => line('replay', '--step', file, ...module),
  };
  if (!(await playGame(cli, screens, { ...flags, options, commands })))
    cli.exitCode = EXIT.badInput;
}
