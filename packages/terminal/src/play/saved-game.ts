import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { InputError, refuse, seedOfDay, Session } from '@game/kernel';
import type { Engine, Game, Goal, LoadedGame, Text } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { m } from '../messages/index.ts';
import type { Terminal, TerminalHost } from '../output/terminal.ts';
import { dataFile } from '../storage/data-file.ts';
import { readBytes } from '../storage/read-file.ts';
import { SaveFile } from '../storage/save-file.ts';
import { listGoals } from './goals-report.ts';
import { GoalProgress } from './goals.ts';
import { History } from './history.ts';
import { askOptions } from './new-game.ts';
import type { GameSetup, StartOptions } from './setup.ts';

/** Which run to play. The fields are the flags of `game play`. */
export interface SaveRequest {
  readonly save?: string;
  readonly new?: boolean;
  readonly dropPacks?: boolean;
  readonly seed?: string;
  readonly daily?: boolean;
  /** Starts a run with all that goals would keep locked. */
  readonly unlockAll?: boolean;
  /** The start options that the player has named already. */
  readonly options?: StartOptions;
}

/** A save that will not open is an error, unless the player is starting over. It is left as it is. */
function load<G extends Game>(
  engine: Engine<G>,
  path: string,
  request: SaveRequest,
): Session<G> | undefined {
  try {
    return Session.load(engine, parseFile(readBytes('/', path), path), {
      dropPacks: request.dropPacks,
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (request.new) return undefined;
    const advice = {
      message: 'The save was left as it is.',
      fix:
        error.code === 'missingPack' && !request.dropPacks
          ? 'If it holds nothing of that pack, --drop-packs goes on without it. To start over and keep it as a backup, add --new.'
          : 'To start over and keep it as a backup, add --new.',
    };
    throw new InputError(error.code, [...error.problems, advice]);
  }
}

function saveFileOf(host: TerminalHost, game: LoadedGame, { save }: SaveRequest): SaveFile {
  return new SaveFile(resolve(host.cwd, save ?? dataFile(host, game, '.json')));
}

/** Refuses what only a new run can take. Today's run may be continued with `daily`. */
function checkResumable(request: SaveRequest, isToday: boolean, path: string): void {
  const named = {
    seed: request.seed,
    daily: isToday ? undefined : request.daily,
    'unlock-all': request.unlockAll,
    ...request.options,
  };
  const [flag] = Object.entries(named).find(([, value]) => (value ?? false) !== false) ?? [];
  if (flag)
    refuse(
      `A run is under way, and --${flag} is for a new one.`,
      'Add --new, or leave it out.',
      path,
    );
}

/** A run of any game, kept in its save file and added to the history when it ends. */
export class SavedGame<G extends Game> {
  /** Why the run as it stands is not on disk. */
  problem: Text | undefined = undefined;
  /** The goals that it has reached since it was opened. */
  readonly reached: Goal[] = [];
  private unsaved = true;

  private constructor(
    readonly session: Session<G>,
    readonly file: SaveFile,
    readonly history: History<G>,
    private readonly goals: GoalProgress<G>,
    readonly resumed: boolean,
  ) {
    session.subscribe(() => (this.unsaved = true));
  }

  /** Continues the saved run or begins one. Nothing is touched if the player quits at a question. */
  static async open<G extends Game>(
    terminal: Terminal,
    setup: GameSetup<G>,
    request: SaveRequest,
  ): Promise<SavedGame<G> | undefined> {
    const { host, t } = terminal;
    const { game } = setup;
    const file = saveFileOf(host, game, request);
    const history = new History(host, game);
    const seed = request.daily ? seedOfDay(new Date()) : request.seed;
    const previous = file.exists ? load(game.engine, file.path, request) : undefined;
    const goals = new GoalProgress(host, game, history, previous);
    if (previous?.outcome() === 'ongoing' && !request.new) {
      checkResumable(request, previous.replay().seed === seed, file.path);
      return new SavedGame(previous, file, history, goals, true);
    }

    const locks = goals.locks(request.unlockAll);
    const options = await askOptions(terminal, setup, request.options ?? {}, locks);
    if (!options) return undefined;
    const dealt = seed ?? locks.mark(randomBytes(4).toString('hex'));
    const session = Session.start(game.engine, dealt, locks.startOptions(dealt, options));
    const backup = file.setAside();
    if (backup) terminal.warn(t(m.play.backedUp, { backup }));
    // It was abandoned just now, or it ended somewhere else, such as in a browser.
    if (previous) history.add(previous);
    return new SavedGame(
      session,
      file,
      history,
      new GoalProgress(host, game, history, session),
      false,
    );
  }

  /** Writes the run if it has changed, and gives the goals that it has newly reached. */
  save(): Goal[] {
    if (!this.unsaved) return [];
    this.unsaved = false;
    this.problem = this.file.write(this.session.save());
    // An ending that is not on disk could be played again, and so be listed twice.
    if (!this.problem && this.session.outcome() !== 'ongoing') this.history.add(this.session);
    const news = this.goals.update();
    this.reached.push(...news);
    return news;
  }
}

/** Lists a game's goals, counting its history and the saved run. */
export function printGoals<G extends Game>(
  terminal: Terminal,
  { game }: GameSetup<G>,
  { save, json }: { readonly save?: string; readonly json?: boolean } = {},
): void {
  const { host } = terminal;
  const file = saveFileOf(host, game, { save });
  // A save that will not open counts for nothing here.
  const saved = file.exists ? load(game.engine, file.path, { new: true }) : undefined;
  listGoals(terminal, new GoalProgress(host, game, new History(host, game), saved), json);
}
