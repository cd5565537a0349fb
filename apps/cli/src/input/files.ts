import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, LIMITS, type Document } from '@game/kernel';
import { parseFile } from '@game/kernel/files';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
  EROFS: 'The disk is read-only.',
};

export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;
}

export function refuse(message: string, fix?: string, file?: string): never {
  throw new InputError('invalid', [{ file, message, fix }]);
}

/** Reads a JSON or YAML file. Problems name it as the user typed it. */
export function readDocument(cwd: string, file: string): Document {
  const path = resolve(cwd, file);
  let bytes: Uint8Array;
  try {
    // An oversized file is refused by its length alone, without being read.
    bytes =
      statSync(path).size > LIMITS.fileBytes
        ? new Uint8Array(LIMITS.fileBytes + 1)
        : readFileSync(path);
  } catch (error) {
    throw new InputError('unreadable', [{ file, message: reasonOf(error) }]);
  }
  return parseFile(bytes, file);
}

/** Reads every item, and then reports the problems of all of them together. */
export async function readEach<T, R>(
  items: readonly T[],
  read: (item: T) => R | Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const errors: InputError[] = [];
  for (const item of items) {
    try {
      results.push(await read(item));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  if (errors[0])
    throw new InputError(
      errors[0].code,
      errors.flatMap((error) => error.problems),
    );
  return results;
}
