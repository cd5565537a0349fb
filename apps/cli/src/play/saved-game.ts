import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import { seedOfDay, InputError, Session, type Engine, type Game, type Text } from '@game/kernel';
import envPaths from 'env-paths';
import type { Host } from '../host.ts';
import { readUnicodeDocument, refuse } from '../input/files.ts';
import { flagName, startOptions, type GameFlags } from '../input/flags.ts';
import { SaveFile } from '../storage/save-file.ts';
import type { Terminal } from '../terminal/terminal.ts';

export interface PlayFlags extends GameFlags {
  readonly pack?: string[];
  readonly seed?: string;
  readonly daily?: boolean;
  readonly history?: boolean;
  readonly json?: boolean;
  readonly new?: boolean;
  readonly dropPacks?: boolean;
  readonly save?: string;
}

const FOR_A_NEW_RUN = ['seed', 'daily', 'character', 'rules', 'difficulty'] as const;

/** The folder of the saves. */
export function homeOf({ cwd, env }: Host): string {
  return resolve(cwd, env.TRIPTYCH_HOME || envPaths('triptych', { suffix: '' }).data);
}

/** A save that will not open is an error, unless the player is starting over. It is left as it is. */
function load<G extends Game, O>(
  engine: Engine<G, O>,
  path: string,
  flags: PlayFlags,
): Session<G> | undefined {
  try {
    return Session.load(engine, readUnicodeDocument({ cwd: '/' }, path), {
      dropPacks: flags.dropPacks,
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (flags.new) return undefined;
    const advice = {
      message: 'The save was left as it is.',
      fix:
        error.code === 'missingPack' && !flags.dropPacks
          ? 'If it holds nothing of that pack, --drop-packs goes on without it. To start over and keep it as a backup, add --new.'
          : 'To start over and keep it as a backup, add --new.',
    };
    throw new InputError(error.code, [...error.problems, advice]);
  }
}

/** A new run that has touched nothing yet, so that the player can still be asked about it. */
export interface NewRun<G extends Game, O> {
  /** Those that the flags name. */
  readonly options: O;
  /** The run that it will take the place of, if that can be read. */
  readonly previous: Session<G> | undefined;
  begin(options: O): SavedGame<G>;
}

/** A run of any game, continued from its save or begun as the flags ask. */
export class SavedGame<G extends Game> {
  /** Why the run as it stands is not on disk. */
  problem: Text | undefined = undefined;
  private unsaved = true;

  private constructor(
    readonly session: Session<G>,
    readonly file: SaveFile,
    readonly resumed: boolean,
  ) {
    session.subscribe(() => (this.unsaved = true));
  }

  static open<G extends Game, O>(
    terminal: Terminal,
    engine: Engine<G, O>,
    flags: PlayFlags,
  ): SavedGame<G> {
    const found = SavedGame.find(terminal, engine, flags);
    return found instanceof SavedGame ? found : found.begin(found.options);
  }

  /** The run under way, or else the way to begin one. */
  static find<G extends Game, O>(
    terminal: Terminal,
    engine: Engine<G, O>,
    flags: PlayFlags,
  ): SavedGame<G> | NewRun<G, O> {
    const { host, t } = terminal;
    const options = startOptions(terminal.input, engine.game, flags) as O;
    const file = new SaveFile(
      resolve(host.cwd, flags.save ?? join(homeOf(host), `${engine.game}.json`)),
    );
    const seed = flags.daily ? seedOfDay(new Date()) : flags.seed;
    const previous = file.exists ? load(engine, file.path, flags) : undefined;

    if (previous?.outcome() === 'ongoing' && !flags.new) {
      const isToday = flags.daily && previous.replay().seed === seed;
      const misplaced = FOR_A_NEW_RUN.find(
        (key) => flags[key] !== undefined && !(key === 'daily' && isToday),
      );
      if (!misplaced) return new SavedGame(previous, file, true);
      refuse(
        `A run is under way, and ${flagName(misplaced)} is for a new one.`,
        'Add --new, or leave it out.',
        file.path,
      );
    }
    const begin = (chosen: O): SavedGame<G> => {
      const session = Session.start(engine, seed ?? randomBytes(4).toString('hex'), chosen);
      const backup = file.setAside();
      if (backup)
        terminal.warn(
          t({ en: 'The last run is kept as {backup}', zh: '上一局已备份为 {backup}' }, { backup }),
        );
      return new SavedGame(session, file, false);
    };
    return { options, previous, begin };
  }

  /** Writes the run if it has changed. */
  save(): void {
    if (this.unsaved) this.problem = this.file.write(this.session.save());
    this.unsaved = false;
  }
}
