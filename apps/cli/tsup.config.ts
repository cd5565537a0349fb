import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';

/** Bundles the command whole, with the web app, so that installing it brings nothing else. */
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node20',
  noExternal: [/./],
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
    options.mainFields = ['module', 'main'];
  },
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
