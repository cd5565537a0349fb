// Files that commands write for the user. None replaces one that is there, unless it is told to.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { refuse } from '@game/kernel';
import { onDisk } from '@game/terminal/storage';

export function writeNewFile(cwd: string, file: string, contents: string | Uint8Array): void {
  const path = resolve(cwd, file);
  if (existsSync(path))
    refuse('This file exists already.', 'Delete it, or choose another name for --out.', file);
  onDisk(file, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, { flag: 'wx' });
  });
}

export function writeNewFolder(
  cwd: string,
  folder: string,
  files: Readonly<Record<string, string | Uint8Array>>,
): void {
  const root = resolve(cwd, folder);
  if (existsSync(root) && onDisk(folder, () => readdirSync(root)).some((name) => name !== '.git'))
    refuse('This folder is not empty.', 'Choose another name.', folder);
  for (const [file, contents] of Object.entries(files)) writeNewFile(root, file, contents);
}
