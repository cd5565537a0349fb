import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig } from 'tsup';
import { keepConstants } from '../../tools/scripts/keep-constants.ts';
import { writeLicenses } from '../../tools/scripts/licenses.ts';

/** Optional parts of piscina and BullMQ: native speed-ups, and other servers' clients. */
const UNUSED = ['@napi-rs/nice', 'msgpackr-extract', 'pg', '@valkey/valkey-glide'];

/** Bundles the command whole, with the web app, so that installing it brings nothing else. */
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    thread: 'src/lab/thread.ts',
    // Piscina starts each thread on a file of this name, beside its own code.
    worker: join(dirname(createRequire(import.meta.url).resolve('piscina')), 'worker.js'),
  },
  format: 'esm',
  target: 'node20',
  noExternal: [new RegExp(`^(?!(${UNUSED.join('|')})$)`)],
  external: UNUSED,
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
    options.mainFields = ['module', 'main'];
    options.conditions = ['@game/source', 'module'];
  },
  plugins: [keepConstants],
  esbuildPlugins: [writeLicenses()],
  banner: {
    js: [
      "import { createRequire as createBundleRequire } from 'node:module';",
      'const require = createBundleRequire(import.meta.url);',
    ].join('\n'),
  },
  shims: true,
  clean: true,
  silent: true,
  onSuccess: () => cp('../web/dist', 'dist/web', { recursive: true }),
});
