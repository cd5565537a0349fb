// Writes each package's pictures.json: its own figures, and the icons that its source names out of the thousands in the sets.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
  readonly width: number;
  readonly height: number;
}

const require = createRequire(import.meta.url);
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ART = /\bart(?::\s*|=)['"]([a-z0-9-]+)['"]/g;
const EMOJI = /\p{Extended_Pictographic}(?:\ufe0f|\u200d\p{Extended_Pictographic})*/gu;

/** Each file, with the folders whose pictures it holds. */
export const PICTURE_FILES: Readonly<Record<string, readonly string[]>> = Object.fromEntries([
  ...['ui', 'ui-cards', 'ui-defense', 'ui-rpg', 'ui-lab'].map((name) => [
    `packages/${name}/src/pictures.json`,
    [`packages/${name}/src`, ...(name === 'ui-defense' ? ['packages/realtime-defense/src'] : [])],
  ]),
  ...['cards', 'enemies', 'defense', 'rpg'].map((name) => [
    `packages/content-${name}/src/art/pictures.json`,
    [`packages/content-${name}/src`, `packages/content-${name}/art`],
  ]),
  ['apps/web/src/pictures.json', ['apps/web/src']],
]);

function svg({ icons, width, height }: IconSet, name: string): string | undefined {
  const body = icons[name]?.body;
  return (
    body && `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`
  );
}

export function allDrawings(): [name: string, svg: string][] {
  const set = {
    ...(require('@iconify-json/game-icons/icons.json') as IconSet),
    width: 512,
    height: 512,
  };
  return Object.keys(set.icons).map((name) => [name, svg(set, name) as string]);
}

function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$|\ben\.json$/.test(file))
    .map((file) => join(folder, file));
}

/** The drawings named by `art`, and the emoji, in some source code. A misspelt drawing is an error. */
export function picturesIn(source: string): Record<string, string> {
  const drawings = require('@iconify-json/game-icons/icons.json') as IconSet;
  const emoji = require('@iconify-json/fluent-emoji-flat/icons.json') as IconSet;
  const emojiNames = require('@iconify-json/fluent-emoji-flat/chars.json') as Record<
    string,
    string
  >;
  const found: Record<string, string> = {};
  for (const [, name = ''] of source.matchAll(ART)) {
    const drawing = svg({ ...drawings, width: 512, height: 512 }, name);
    if (!drawing) throw new Error(`Game Icons has no drawing named "${name}".`);
    found[name] = drawing;
  }
  for (const [symbol] of source.matchAll(EMOJI)) {
    const code = [...symbol].map((character) => character.codePointAt(0)?.toString(16)).join('-');
    const drawing = svg(emoji, emojiNames[code] ?? emojiNames[code.replaceAll('-fe0f', '')] ?? '');
    if (drawing) found[symbol] = drawing;
  }
  return found;
}

/** The SVG files of a stock pack, by what its definitions hold for `./art/NAME.svg`. */
function figuresIn(folder: string): Record<string, string> {
  const pack = /content-(\w+)\/art$/.exec(folder)?.[1];
  const files = pack ? readdirSync(join(ROOT, folder)).filter((file) => file.endsWith('.svg')) : [];
  const source = (file: string): string =>
    readFileSync(join(ROOT, folder, file), 'utf8')
      .replace(/\s+/g, ' ')
      .replaceAll('> <', '><')
      .trim();
  return Object.fromEntries(files.map((file) => [`${pack}/art/${file}`, source(file)]));
}

export function picturesUnder(all: readonly string[]): Record<string, string> {
  const folders = all.filter((folder) => existsSync(join(ROOT, folder)));
  const files = folders.flatMap((folder) => sourceFiles(join(ROOT, folder)));
  const found = picturesIn(files.map((file) => readFileSync(file, 'utf8')).join('\n'));
  Object.assign(found, ...folders.map(figuresIn));
  return Object.fromEntries(Object.entries(found).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const [file, folders] of Object.entries(PICTURE_FILES))
    writeFileSync(join(ROOT, file), `${JSON.stringify(picturesUnder(folders), null, 2)}\n`);
