import { copyFile, readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { defineConfig } from 'tsup';
import { library } from '../../tools/scripts/tsup.library.ts';

/** These come only as ES modules, so the CommonJS build holds a copy of them. */
const ESM_ONLY = ['@exodus/bytes', 'intl-messageformat'];

const COPIED = [
  ...ESM_ONLY,
  '@formatjs/fast-memoize',
  '@formatjs/icu-messageformat-parser',
  '@formatjs/icu-skeleton-parser',
];

async function copyLicense(name: string): Promise<void> {
  const entry = createRequire(import.meta.url).resolve(
    name === '@exodus/bytes' ? `${name}/encoding.js` : name,
  );
  const folder = join(entry, '..');
  const file = (await readdir(folder)).find((each) => each.startsWith('LICENSE')) ?? 'LICENSE';
  await copyFile(join(folder, file), `dist/${name.replace('@', '').replace('/', '-')}.LICENSE`);
}

export default defineConfig({
  ...library,
  noExternal: ESM_ONLY,
  esbuildOptions(options, { format }) {
    if (format === 'esm') options.external = ESM_ONLY;
    // The decoder's variant for Node would keep the build out of browsers.
    else options.platform = 'neutral';
  },
  async onSuccess() {
    await Promise.all(COPIED.map(copyLicense));
  },
});
