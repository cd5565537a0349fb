import { didYouMean, InputError } from '@game/kernel';
import { innerPath, type Origin } from '@game/kernel/engine';

/** The files beside a pack, by their paths from it, with `/` between the parts. */
export interface PackFolder {
  /** Nothing if there is no such file. */
  sizeOf(path: string): number | undefined;
  read(path: string): Uint8Array;
  /** What messages call a file. */
  nameOf(path: string): string;
  /** The paths of the files in the same folder as this one. */
  beside(path: string): readonly string[];
}

/** The path of a file that is there, inside the pack and within a limit. `at` is where the pack names it. */
export function findFile(folder: PackFolder, written: string, limit: number, at: Origin): string {
  const refuse = (message: string, fix: string): never => {
    throw new InputError('invalid', [{ ...at, message, fix }]);
  };
  const path =
    innerPath(written) ??
    refuse(`"${written}" lies outside the pack.`, 'Move the file into its folder.');
  const size = folder.sizeOf(path);
  if (size === undefined) {
    const others = folder.beside(path);
    const fix =
      others.length > 0 ? didYouMean(path, others) : 'Add it, in one folder or zip with the pack.';
    return refuse(`There is no file "${written}" beside the pack.`, fix);
  }
  if (size === 0) refuse(`"${written}" is empty.`, 'Save it again.');
  if (size > limit)
    refuse(
      `"${written}" is larger than the limit of ${limit / 1024 / 1024} MB.`,
      'Make it smaller.',
    );
  return path;
}
