import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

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

/** The licences of the installed packages that these bundled files belong to, as Markdown. */
export function licensesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return ['# Licences', 'The command bundles these packages.', ...notices].join('\n\n') + '\n';
}
