import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `CHROMIUM_PATH`, or the system's Chromium. Without either, Playwright takes its own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const installed = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  return process.env.CHROMIUM_PATH ?? installed;
}
