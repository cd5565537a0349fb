import { randomBytes } from 'node:crypto';
import { join, resolve } from 'node:path';
import type { Run } from '@game/battle-engine';
import { loadSalu, type Salu } from '@game/catalog/cards';
import { InputError, Session } from '@game/kernel';
import envPaths from 'env-paths';
import { EXIT, type ExitCode } from '../host.ts';
import { readDocument, refuse } from '../input/files.ts';
import { readPacks } from '../input/packs.ts';
import { PlayScreen } from '../salu/play-screen.ts';
import { SaveFile } from '../storage/save-file.ts';
import { runScreen } from '../terminal/screen.ts';
import type { Terminal } from '../terminal/terminal.ts';

interface Flags {
  readonly pack?: string[];
  readonly seed?: string;
  readonly new?: boolean;
  readonly save?: string;
  readonly character?: string;
}

/** The saved run, unless it is over. A save that will not open is an error, and is left as it is. */
function resume(salu: Salu, path: string): Session<Run> | undefined {
  try {
    const session = Session.load(salu.engines.run, readDocument('/', path));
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

export async function play(terminal: Terminal, flags: Flags): Promise<ExitCode> {
  const { host, t } = terminal;
  const salu = loadSalu((await readPacks(host.cwd, flags.pack)).map(({ document }) => document));
  const home = host.env.TRIPTYCH_HOME || envPaths('triptych', { suffix: '' }).data;
  const file = new SaveFile(resolve(host.cwd, flags.save ?? join(home, 'cards.json')));

  const resumed = file.exists && !flags.new ? resume(salu, file.path) : undefined;
  if (resumed && (flags.seed ?? flags.character) !== undefined) {
    refuse(
      'A run is under way, and --seed and --character are for a new one.',
      'Add --new, or leave them out.',
      file.path,
    );
  }
  const session =
    resumed ??
    Session.start(salu.engines.run, flags.seed ?? randomBytes(4).toString('hex'), {
      character: flags.character,
    });
  const backup = resumed ? undefined : file.setAside();
  if (backup)
    terminal.warn(
      t({ en: 'The last run is kept as {backup}', zh: '上一局已备份为 {backup}' }, { backup }),
    );

  const screen = new PlayScreen(terminal, salu.content, session);
  const save = (): void => void (screen.saveProblem = file.write(session.save()));
  session.subscribe(save);
  save();
  await runScreen(host, screen);

  if (screen.saveProblem) {
    const rescue = file.rescue(host.cwd, session.save());
    terminal.warn(t(screen.saveProblem));
    if (rescue)
      terminal.warn(
        t(
          { en: 'This game was written to {rescue} instead.', zh: '本局已改存到 {rescue}。' },
          { rescue },
        ),
      );
    return EXIT.badInput;
  }
  const { seed } = session.replay();
  const farewell = {
    ongoing: {
      en: 'Saved. Run the same command, without --new or --seed, to go on.',
      zh: '已保存。再次运行本命令（不带 --new 和 --seed）即可继续。',
    },
    victory: { en: 'Victory! The seed was {seed}.', zh: '胜利！本局种子为 {seed}。' },
    defeat: { en: 'Defeat. The seed was {seed}.', zh: '战败。本局种子为 {seed}。' },
  };
  terminal.print(
    t(farewell[session.outcome()], { seed }),
    t(
      {
        en: 'Watch it again: game replay --step "{path}"',
        zh: '查看回放：game replay --step "{path}"',
      },
      { path: file.path },
    ),
  );
  return EXIT.ok;
}
