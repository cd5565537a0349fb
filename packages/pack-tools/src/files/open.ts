import { isRecord, LIMITS, type Document, type LoadedGame } from '@game/kernel';
import type { Decode } from '../sheets/read.ts';
import { findFile, type PackFolder } from './folder.ts';
import { mediaOf, type MediaFile } from './media.ts';

export type { PackFolder };

export interface OpenedPack {
  /** Ready to load, with its sheets read. */
  readonly document: Document;
  readonly media: readonly MediaFile[];
}

/**
 * Reads a pack's sheets, and finds its pictures and sounds. `game` is called only if it has sheets, for
 * the schema that says what their cells are. Throws an `InputError`.
 */
export async function openPack(
  written: Document,
  folder: PackFolder,
  game: () => Pick<LoadedGame, 'content'> | Promise<Pick<LoadedGame, 'content'>>,
  decode?: Decode,
): Promise<OpenedPack> {
  let document = written;
  if (isRecord(written.data) && written.data.sheets !== undefined) {
    const { expandSheets } = await import('../sheets/definitions.ts');
    document = expandSheets(
      written,
      {
        decode,
        read(file, at) {
          const path = findFile(folder, file, LIMITS.fileBytes, at);
          return { bytes: folder.read(path), name: folder.nameOf(path) };
        },
      },
      await game(),
    );
  }
  return { document, media: mediaOf(document, folder) };
}
