import { InputError, type Document } from '@game/kernel';
import { decodeText, parseFile } from '@game/kernel/files';
import { readBytes } from '@game/terminal/storage';
import type { InputOptions } from './options.ts';

/** The text of a file that `--encoding` applies to. */
export function textOf(bytes: Uint8Array, file: string, encoding: string | undefined): string {
  try {
    return decodeText(bytes, file, encoding);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fix =
      'Save it as UTF-8, or name its encoding with --encoding, such as gbk, windows-1252 or utf-16le.';
    throw new InputError(
      'needsFlag',
      error.problems.map((problem) => ({ ...problem, fix })),
    );
  }
}

/** Reads a JSON or YAML file that a person wrote. */
export function readDocument({ cwd, encoding }: InputOptions, file: string): Document {
  return parseFile(textOf(readBytes(cwd, file), file, encoding), file);
}

/** Reads a save, a replay or a file of npm's. These are UTF-8 whatever `--encoding` says of the user's own files. */
export function readUnicodeDocument({ cwd }: InputOptions, file: string): Document {
  return parseFile(readBytes(cwd, file), file);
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
  // While a flag is missing, not all of the input has been looked at.
  const chief = errors.find(({ code }) => code === 'needsFlag') ?? errors[0];
  if (chief)
    throw new InputError(
      chief.code,
      errors.flatMap((error) => error.problems),
    );
  return results;
}
