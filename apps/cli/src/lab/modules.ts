// The user's own games and bots.
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { loadGame } from '@game/kernel';
import type { Bot, Document, Game, GameModule, LoadedGame } from '@game/kernel';
import { importDefault, requireConsent } from '../input/code.ts';
import { refuse } from '../input/files.ts';
import type { InputOptions } from '../input/options.ts';

export function findModule(cwd: string, given: string): string | undefined {
  if (/\.[cm]?[jt]s$/.test(given) && existsSync(resolve(cwd, given))) return resolve(cwd, given);
  try {
    const found = createRequire(join(cwd, 'package.json')).resolve(given);
    return existsSync(found) ? found : undefined;
  } catch {
    return undefined;
  }
}

/** A path to a file, with or without its ending, is consent. A package or a folder is not. */
function allowedModule(input: InputOptions, given: string): string | undefined {
  const module = findModule(input.cwd, given);
  const path = resolve(input.cwd, given);
  const isOwnFile = [path, `${path}.js`].some(
    (file) => module && existsSync(file) && realpathSync(file) === realpathSync(module),
  );
  if (module && !isOwnFile) requireConsent(input, given, 'This package or folder holds code');
  return module;
}

export async function importGame(
  input: InputOptions,
  given: string,
  packs: readonly Document[],
): Promise<LoadedGame> {
  const module =
    allowedModule(input, given) ??
    refuse('There is no such module.', 'Check the path, or install the package.', given);
  return loadGame((await importDefault(module, given, 'game')) as GameModule, packs, given);
}

/** Nothing, if there is no such module. */
export async function importBot(
  input: InputOptions,
  given: string,
): Promise<Bot<Game> | undefined> {
  const module = allowedModule(input, given);
  if (!module) return undefined;
  const bot = await importDefault(module, given, 'bot');
  return typeof bot === 'function'
    ? (bot as Bot<Game>)
    : refuse('The module holds no bot.', 'Export a function as its default.', given);
}
