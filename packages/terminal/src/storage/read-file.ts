import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, LIMITS, refuse } from '@game/kernel';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'Part of the path is not a folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
  EROFS: 'The disk is read-only.',
};

/** A file system error in words for the user. */
export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;
}

/** Turns a failure of the file system into an `InputError` about `file`. */
export function onDisk<T>(file: string, act: () => T, fix?: string): T {
  try {
    return act();
  } catch (error) {
    return refuse(reasonOf(error), fix, file);
  }
}

/** Problems name the file as the user typed it. */
export function readBytes(cwd: string, file: string): Buffer {
  const path = resolve(cwd, file);
  try {
    if (statSync(path).size <= LIMITS.fileBytes) return readFileSync(path);
  } catch (error) {
    throw new InputError('unreadable', [{ file, message: reasonOf(error) }]);
  }
  const message = `It is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`;
  throw new InputError('tooLarge', [{ file, message }]);
}
