import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { keepConstants } from './keep-constants.ts';

interface Manifest {
  exports: Record<string, string | { '@game/source': string }>;
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;

/** Builds the library in the current folder. Its `exports` name the entry points. */
export default defineConfig({
  entry: Object.values(manifest.exports).flatMap((target) =>
    typeof target === 'string' ? [] : [target['@game/source']],
  ),
  format: ['esm', 'cjs'],
  // Entry points share their classes, in CommonJS too.
  splitting: true,
  dts: { compilerOptions: { customConditions: [] } },
  target: 'es2022',
  plugins: [keepConstants],
  clean: true,
  silent: true,
});
