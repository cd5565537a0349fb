// Writes a built site. It removes and replaces only what an earlier build wrote.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { refuse } from '@game/kernel';
import type { SiteFiles } from '@game/pack-tools';
import { writeZip } from '@game/pack-tools/files';
import { onDisk, replaceFile } from '@game/terminal/storage';
import { liesOutside } from '../input/folder.ts';

/** It lists the files of the last build, one on a line. */
const RECORD = '.triptych-build';

/** itch.io's limit for an HTML game. */
const MOST_FILES = 1000;

/** Throws unless the site can be written there. Returns what writes it. */
export function planFolder(cwd: string, folder: string, files: SiteFiles): () => void {
  const root = resolve(cwd, folder);
  const at = (path: string): string => join(root, path);
  if (existsSync(root) && !statSync(root).isDirectory())
    refuse('This is a file.', 'Choose a folder for --out.', folder);
  const isOurs = existsSync(at(RECORD));
  // A branch for GitHub Pages starts with these.
  const held = existsSync(root)
    ? onDisk(folder, () => readdirSync(root)).filter((name) => !/^(\.git|CNAME)$/.test(name))
    : [];
  if (!isOurs && held.length > 0)
    refuse(
      'This folder holds files that no build wrote.',
      'Choose a new or empty folder for --out.',
      folder,
    );
  const earlier = isOurs
    ? readFileSync(at(RECORD), 'utf8')
        .split(/\r?\n/)
        .filter((path) => path && !liesOutside(root, path))
    : [];
  const taken = [...files.keys()].find((path) => existsSync(at(path)) && !earlier.includes(path));
  if (taken)
    refuse(
      'The build would replace this file, which it did not write.',
      'Move it away.',
      join(folder, taken),
    );
  return () =>
    onDisk(folder, () => {
      mkdirSync(root, { recursive: true });
      // First both lists, so that a build that is stopped can be run again.
      writeFileSync(at(RECORD), [...earlier, ...files.keys()].join('\n'));
      for (const [path, bytes] of files) {
        mkdirSync(dirname(at(path)), { recursive: true });
        writeFileSync(at(path), bytes);
      }
      for (const path of earlier) if (!files.has(path)) rmSync(at(path), { force: true });
      writeFileSync(at(RECORD), [...files.keys()].join('\n'));
    });
}

/** As `planFolder`, for an archive with `index.html` at its root. */
export function planZip(cwd: string, file: string, files: SiteFiles): () => void {
  const path = resolve(cwd, file);
  if (files.size >= MOST_FILES)
    refuse(
      `The site has ${files.size} files, and itch.io takes ${MOST_FILES}.`,
      'Use fewer picture and sound files. SVG pictures do not count.',
      file,
    );
  if (existsSync(path) && !onDisk(file, () => readFileSync(path)).includes(RECORD))
    refuse('The build would replace this file, which it did not write.', 'Move it away.', file);
  const bytes = writeZip(
    new Map([...files, [RECORD, new TextEncoder().encode([...files.keys()].join('\n'))]]),
  );
  return () =>
    onDisk(file, () => {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, bytes);
    });
}
