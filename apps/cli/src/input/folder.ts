import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, resolve } from 'node:path';
import { refuse } from '@game/kernel';
import type { PackFolder } from '@game/pack-tools/files';
import { onDisk, readBytes } from '@game/terminal/storage';

/** Whether a path leads out of a folder, by `..` or by a link. */
export function liesOutside(folder: string, path: string): boolean {
  const real = (each: string): string => (existsSync(each) ? realpathSync(each) : each);
  const way = relative(real(folder), real(resolve(real(folder), path)));
  return /^\.\.($|[\\/])/.test(way) || isAbsolute(way);
}

/** `folder` is as the user typed it. */
export function folderOnDisk(cwd: string, folder: string): PackFolder {
  const root = resolve(cwd, folder);
  const nameOf = (path: string): string => join(folder, path);
  return {
    nameOf,
    sizeOf(path) {
      // A link in someone's pack could otherwise publish any file of this machine.
      if (liesOutside(root, path))
        refuse(
          'It is a link to a file outside the pack.',
          'Put the file itself there.',
          nameOf(path),
        );
      const found = existsSync(join(root, path)) ? statSync(join(root, path)) : undefined;
      return found?.isFile() ? found.size : undefined;
    },
    read: (path) => readBytes(cwd, nameOf(path)),
    beside(path) {
      const inner = posix.dirname(path);
      const isThere = existsSync(join(root, inner)) && statSync(join(root, inner)).isDirectory();
      const names = isThere ? onDisk(nameOf(inner), () => readdirSync(join(root, inner))) : [];
      return names.map((name) => posix.join(inner, name));
    },
  };
}
