import { isRecord, loadGame, peekAtPack, refuse } from '@game/kernel';
import type { Document, GameModule, LoadedGame, LoadedPack } from '@game/kernel';
import type { MediaFile } from '../files/media.ts';

/** A pack as it was read. */
export interface PackFile {
  readonly document: Document;
  readonly media?: readonly MediaFile[];
  /** The absolute path of a code pack's module. */
  readonly module?: string;
  /** Its `package.json`, if it is a package. */
  readonly npm?: { readonly file: string; readonly version?: string };
}

/** The pack that its author is working on, with the game that loaded it. */
export interface PackUnderTest {
  readonly game: LoadedGame;
  readonly file: PackFile;
  /** The languages of its game, if that has a list of its own. */
  readonly languages?: readonly string[];
  /** Only its head, if the game has no `content`. */
  readonly pack: Pick<LoadedPack, 'id' | 'version' | 'ineffective'> & Partial<LoadedPack>;
}

function headOf({ data, file = 'pack' }: Document): PackUnderTest['pack'] {
  const { id, version } = isRecord(data) ? data : {};
  return {
    id: typeof id === 'string' ? id : file,
    version: typeof version === 'string' ? version : '0.0.0',
    ineffective: [],
  };
}

/** Loads a pack on top of any others. Throws an `InputError` with all of their problems. */
export async function loadPack(
  module: GameModule,
  file: PackFile,
  others: readonly Document[] = [],
): Promise<PackUnderTest> {
  const game = await loadGame(module, [...others, file.document]);
  if (game.packs.length === 0) return { game, file, pack: headOf(file.document) };
  const { id } = peekAtPack(file.document);
  const pack =
    game.packs.find((each) => each.id === id) ??
    refuse(
      'The game did not load this pack.',
      'Have its load function hand every pack to loadPacks.',
      file.document.file,
    );
  return { game, file, pack };
}

/** Leaves out variants, such as a card's upgrade, which go with what they vary. */
export function isWritten({ id }: { id: string }): boolean {
  return !id.endsWith('+');
}
