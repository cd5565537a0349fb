import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, refuse } from '@game/kernel';
import { allowFolderImports } from './folder-imports.ts';
import type { InputOptions } from './options.ts';

/** Call it before any code runs that the user has not named by its own file. `what` says which code that is. */
export function requireConsent({ allowCode }: InputOptions, file: string, what: string): void {
  if (allowCode) return;
  const message = `${what}, which would run with all your rights.`;
  throw new InputError('needsFlag', [{ file, message, fix: 'If you trust it, add --allow-code.' }]);
}

/** The default export of a module, which runs with the user's own rights. `file` is its name as typed. */
export async function importDefault(
  module: string,
  file: string,
  noun: string,
  edition?: number,
): Promise<unknown> {
  if (/\.[cm]?ts$/.test(module))
    refuse(`A TypeScript ${noun} must be compiled first.`, 'Pass the .js file.', file);
  allowFolderImports(module);
  let exported: unknown;
  try {
    exported = (
      (await import(
        pathToFileURL(module).href + (edition ? `?${Math.round(edition * 1000)}` : '')
      )) as { default?: unknown }
    ).default;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    refuse(`The module cannot be imported: ${reason}`, undefined, file);
  }
  return (
    exported ??
    refuse('The module has no default export.', `Export the ${noun} as its default.`, file)
  );
}

/** The absolute path of the module that a file, a folder or a package's name stands for. */
export function findModule(cwd: string, given: string): string | undefined {
  if (/\.[cm]?[jt]s$/.test(given) && existsSync(resolve(cwd, given))) return resolve(cwd, given);
  try {
    const found = createRequire(join(cwd, 'package.json')).resolve(given);
    return existsSync(found) ? found : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The default export of the module that a flag names, or nothing if there is no such module.
 * A path to a file, with or without its ending, is consent to run it. A package or a folder is not.
 */
export async function importNamed(
  input: InputOptions,
  given: string,
  noun: string,
): Promise<unknown> {
  const module = findModule(input.cwd, given);
  if (!module) return undefined;
  const path = resolve(input.cwd, given);
  const isOwnFile = [path, `${path}.js`].some(
    (file) => existsSync(file) && realpathSync(file) === realpathSync(module),
  );
  if (!isOwnFile) requireConsent(input, given, 'This package or folder holds code');
  return importDefault(module, given, noun);
}
