import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import stubborn from 'stubborn-fs';

const RETRY_MS = 1000;

/** On Windows a virus scanner or an indexer that has a file open blocks its renaming for a moment. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: RETRY_MS })(from, to);
}

/**
 * Replaces a file whole or not at all. The packages made for this take a short write, as on a disk
 * that fills up, for a whole one.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const mode = statSync(target, { throwIfNoEntry: false })?.mode;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, content, { mode, flush: true });
    rename(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
