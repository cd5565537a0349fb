import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import { InputError, Session, type Engine, type Game, type Text } from '@game/kernel';
import envPaths from 'env-paths';
import { readDocument, refuse } from '../input/files.ts';
import { flagName, startOptions, type GameFlags } from '../input/flags.ts';
import { SaveFile } from '../storage/save-file.ts';
import type { Terminal } from '../terminal/terminal.ts';

export interface PlayFlags extends GameFlags {
  readonly pack?: string[];
  readonly seed?: string;
  readonly new?: boolean;
  readonly save?: string;
}

const FOR_A_NEW_RUN = ['seed', 'character', 'rules', 'difficulty'] as const;

/** The saved run, unless it is over. A save that will not open is an error, and is left as it is. */
function resume<G extends Game, O>(engine: Engine<G, O>, path: string): Session<G> | undefined {
  try {
    const session = Session.load(engine, readDocument('/', path));
    return session.outcome() === 'ongoing' ? session : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const advice = {
      message: 'The save was left as it is.',
      fix: 'To start over and keep it as a backup, add --new.',
    };
    throw new InputError(error.code, [...error.problems, advice]);
  }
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
    const { host, t } = terminal;
    const options = startOptions(host.cwd, engine.game, flags) as O;
    const home = host.env.TRIPTYCH_HOME || envPaths('triptych', { suffix: '' }).data;
    const file = new SaveFile(resolve(host.cwd, flags.save ?? join(home, `${engine.game}.json`)));

    const resumed = file.exists && !flags.new ? resume(engine, file.path) : undefined;
    const misplaced = FOR_A_NEW_RUN.find((key) => flags[key] !== undefined);
    if (resumed && misplaced) {
      refuse(
        `A run is under way, and ${flagName(misplaced)} is for a new one.`,
        'Add --new, or leave it out.',
        file.path,
      );
    }
    if (resumed) return new SavedGame(resumed, file, true);

    const session = Session.start(engine, flags.seed ?? randomBytes(4).toString('hex'), options);
    const backup = file.setAside();
    if (backup)
      terminal.warn(
        t({ en: 'The last run is kept as {backup}', zh: '上一局已备份为 {backup}' }, { backup }),
      );
    return new SavedGame(session, file, false);
  }

  /** Writes the run if it has changed. */
  save(): void {
    if (this.unsaved) this.problem = this.file.write(this.session.save());
    this.unsaved = false;
  }
}
