import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { keepConstants } from './keep-constants.ts';
import { writeLicenses } from './licenses.ts';

interface Manifest {
  exports: Record<string, string | { '@game/source': string }>;
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;

const entry = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : [target['@game/source']],
);

/** These come only as ES modules, so a CommonJS build holds a copy of those that it uses. */
const ESM_ONLY = [
  '@exodus/bytes',
  '@observablehq/plot',
  'env-paths',
  'import-meta-resolve',
  'intl-messageformat',
  'string-width',
  'stubborn-fs',
  'wrap-ansi',
];

/** Builds the library in the current folder. Its `exports` name the entry points. */
export const library = {
  entry,
  format: ['esm', 'cjs'],
  // Entry points share their classes, in CommonJS too.
  splitting: true,
  dts: { entry, compilerOptions: { customConditions: [] } },
  target: 'es2022',
  noExternal: ESM_ONLY,
  esbuildOptions(options, { format }) {
    if (format === 'esm') options.external = ESM_ONLY;
  },
  esbuildPlugins: [writeLicenses()],
  plugins: [keepConstants],
  clean: true,
  silent: true,
} satisfies Options;

export default library;
