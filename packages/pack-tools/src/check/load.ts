import { isRecord, loadGame, refuse } from '@game/kernel';
import type { Document, GameModule, LoadedGame, LoadedPack, Problem } from '@game/kernel';

/** A pack as it was read. */
export interface PackFile {
  readonly document: Document;
  /** The absolute path of a code pack's module. */
  readonly module?: string;
  /** Its `package.json`, if it is a package. */
  readonly npm?: { readonly file: string; readonly version?: string };
}

/** The pack that its author is working on, with the game that loaded it. */
export interface PackUnderTest {
  readonly game: LoadedGame;
  readonly file: PackFile;
  /** Only its head, if the game has no `content`. */
  readonly pack: Pick<LoadedPack, 'id' | 'version' | 'ineffective'> & Partial<LoadedPack>;
}

export function placeIn(
  document: Document,
  path: readonly (string | number)[],
): Pick<Problem, 'file' | 'line' | 'path'> {
  const written = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  return { file: document.file, line: document.lineOf?.(path), path: written.slice(1) };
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
  const known = (await loadGame(module, others)).packs;
  const pack =
    game.packs.find((each) => !known.some(({ id }) => id === each.id)) ??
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
