// Which project a command is about. Every command loads this, so it reads no more than `game.yaml`.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, isRecord } from '@game/kernel';
import { parseFile } from '@game/kernel/files';

const NAMES = ['game.yaml', 'game.yml', 'game.json'];

export interface FoundProject {
  /** From the working folder. */
  readonly file: string;
  /** As it is written, which may be wrongly. */
  readonly game?: unknown;
}

/** The project that a folder or a `game.yaml` is. A pack or a scenario may have that name too. */
export function findProject(cwd: string, given: string): FoundProject | undefined {
  const files = NAMES.includes(basename(given)) ? [given] : NAMES.map((name) => join(given, name));
  const file = files.find(
    (each) => existsSync(resolve(cwd, each)) && statSync(resolve(cwd, each)).isFile(),
  );
  if (!file) return undefined;
  try {
    const { data } = parseFile(readFileSync(resolve(cwd, file)), file);
    const isProject =
      isRecord(data) &&
      data.format === undefined &&
      ('title' in data || ('packs' in data && 'id' in data));
    return isProject ? { file, game: data.game } : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Reading it in full will say what is wrong.
    return file.endsWith('.json') ? undefined : { file };
  }
}

/**
 * The project that a command's first argument is or lies in, or else that of the working folder. There,
 * the ID of another stock game names that game. `isNamed` is whether the argument says no more than that.
 */
export function projectFor(
  cwd: string,
  operand: string | undefined,
  stock: readonly string[],
): (FoundProject & { readonly isNamed: boolean }) | undefined {
  const here = findProject(cwd, '.');
  if (operand === undefined) return here && { ...here, isNamed: false };
  if (stock.includes(operand))
    return here?.game === operand ? { ...here, isNamed: true } : undefined;
  const named = findProject(cwd, operand);
  if (named) return { ...named, isNamed: true };
  const around = findProject(cwd, dirname(operand)) ?? here;
  return around && { ...around, isNamed: false };
}
