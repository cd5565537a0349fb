import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig } from 'tsup';
import { keepConstants } from '../../tools/scripts/keep-constants.ts';
import { writeLicenses } from '../../tools/scripts/licenses.ts';

const require = createRequire(import.meta.url);

/** Optional parts of piscina and BullMQ: native speed-ups, and other servers' clients. */
const UNUSED = ['@napi-rs/nice', 'msgpackr-extract', 'pg', '@valkey/valkey-glide'];

/** Bundles the command whole, with the web app, so that installing it brings nothing else. */
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    thread: 'src/lab/thread.ts',
    // Piscina starts each thread on a file of this name, beside its own code.
    worker: join(dirname(require.resolve('piscina')), 'worker.js'),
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
  async onSuccess() {
    // esbuild finds its other files by their paths, so it cannot be bundled.
    const esbuild = dirname(require.resolve('esbuild-wasm/package.json'));
    const needed = [
      'package.json',
      'LICENSE.md',
      'bin',
      'lib/main.js',
      'esbuild.wasm',
      'wasm_exec.js',
      'wasm_exec_node.js',
    ];
    const copies = [
      ['../web/dist', 'web'],
      ['../web/player/dist', 'player'],
      ['starters', 'starters'],
      ...needed.map((file) => [join(esbuild, file), `esbuild/${file}`]),
    ];
    for (const [from, to] of copies) await cp(from as string, `dist/${to}`, { recursive: true });
  },
});
