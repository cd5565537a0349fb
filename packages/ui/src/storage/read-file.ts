import { LIMITS, type Document } from '@game/kernel';

/** Parses a file that the player picked. Throws an `InputError`. */
export async function readPickedFile(file: File): Promise<Document> {
  const { parseFile } = await import('@game/kernel/files');
  // One byte past the limit is enough to be refused.
  return parseFile(
    new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()),
    file.name,
  );
}
