import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
  readonly width: number;
  readonly height: number;
}

const require = createRequire(import.meta.url);
const PREFIX = 'virtual:pictures/';
const ART = /\bart(?::\s*|=)['"]([a-z0-9-]+)['"]/g;
const EMOJI = /\p{Extended_Pictographic}(?:\ufe0f|\u200d\p{Extended_Pictographic})*/gu;

function svg({ icons, width, height }: IconSet, name: string): string | undefined {
  const body = icons[name]?.body;
  return (
    body && `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`
  );
}

function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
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

/** Serves `virtual:pictures/NAME`: only the icons that NAME's folders use, out of the thousands in the sets. */
export function pictures(groups: Readonly<Record<string, readonly string[]>>): Plugin {
  let root = '';
  return {
    name: 'pictures',
    configResolved: (config) => void (root = config.root),
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      const folders = id.startsWith(`\0${PREFIX}`)
        ? groups[id.slice(PREFIX.length + 1)]
        : undefined;
      if (!folders) return undefined;
      const files = folders.flatMap((folder) => sourceFiles(resolve(root, folder)));
      files.forEach((file) => this.addWatchFile(file));
      const source = files.map((file) => readFileSync(file, 'utf8')).join('\n');
      return `export default ${JSON.stringify(picturesIn(source))};`;
    },
  };
}
