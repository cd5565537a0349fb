import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json')) as Manifest;
  const files = readdirSync(folder, { withFileTypes: true });
  const texts = files
    .filter((file) => file.isFile() && NOTICE_FILE.test(file.name))
    .map((file) => read(file.name));
  // Some packages keep their licence at the end of the README, and some only name it.
  if (texts.length === 0) {
    const readme = files.find((file) => /^readme/i.test(file.name));
    const inReadme = readme && /^Copyright[^]*/m.exec(read(readme.name))?.[0];
    const by = typeof author === 'object' ? author.name : (author ?? 'its authors');
    texts.push(inReadme ?? `By ${by}, under the ${license} licence.`);
  }
  return [`## ${name} - ${version} (${license})`, ...texts].join('\n\n');
}

/** Writes the licences of the installed packages that a build bundles, if any, to `dist/licenses.md`. */
export function writeLicenses(): NonNullable<Options['esbuildPlugins']>[number] {
  // Each format is a build of its own, and adds to these.
  const notices = new Set<string>();
  return {
    name: 'write-licenses',
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const files = Object.keys(metafile?.inputs ?? {});
        for (const folder of new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? [])))
          notices.add(noticeOf(folder));
        if (notices.size === 0) return;
        const head = ['# Licences', 'This folder holds code from these packages.'];
        mkdirSync('dist', { recursive: true });
        writeFileSync('dist/licenses.md', `${[...head, ...[...notices].sort()].join('\n\n')}\n`);
      });
    },
  };
}
