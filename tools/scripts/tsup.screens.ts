import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Options } from 'tsup';
import { buildStyles } from './styles.ts';
import { library } from './tsup.library.ts';

/** Builds the React library in the current folder, with its style sheet. */
export default {
  ...library,
  // A file for each module, so that a host's bundler can leave out or put off what it has no use for.
  entry: ['src/**/*.{ts,tsx}', '!**/*.{d,test}.ts'],
  plugins: [],
  onSuccess: async () =>
    writeFileSync('dist/styles.css', await buildStyles(resolve('src/styles.css'))),
} satisfies Options;
