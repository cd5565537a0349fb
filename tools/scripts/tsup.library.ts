import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { keepConstants } from './keep-constants.ts';

interface Manifest {
  exports: Record<string, string | { '@game/source': string }>;
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;

const entry = Object.values(manifest.exports).flatMap((target) =>
  typeof target === 'string' ? [] : [target['@game/source']],
);

/** Builds the library in the current folder. Its `exports` name the entry points. */
export const library = {
  entry,
  format: ['esm', 'cjs'],
  // Entry points share their classes, in CommonJS too.
  splitting: true,
  dts: { entry, compilerOptions: { customConditions: [] } },
  target: 'es2022',
  plugins: [keepConstants],
  clean: true,
  silent: true,
} satisfies Options;

export default library;
