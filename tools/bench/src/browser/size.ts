import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from '../command/game.ts';
import type { Figure } from '../figure.ts';
import { withApp } from './chromium.ts';

function kilobytes(scripts: readonly Uint8Array[]): number {
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
}

async function bundleOf(contents: string): Promise<Uint8Array[]> {
  const options = { bundle: true, minify: true, format: 'esm', charset: 'utf8' } as const;
  const built = await build({ ...options, stdin: { contents, resolveDir: ROOT }, write: false });
  return built.outputFiles.map((file) => file.contents);
}

export async function size(): Promise<Figure[]> {
  const home = await withApp([], async (browser) => {
    const scripts: Promise<Buffer>[] = [];
    browser.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await (await browser.newPage()).goto('', { waitUntil: 'networkidle' });
    return Promise.all(scripts);
  });
  const battles = await bundleOf(
    "export { Playback, Session } from '@game/kernel'; export { battleEngine, loadContent } from '@game/battle-engine';",
  );
  const everything = await bundleOf(
    "export * from '@game/kernel'; export * from '@game/battle-engine';",
  );
  return [
    { name: 'Gzipped script of the home screen', value: kilobytes(home), unit: 'kB', atMost: 150 },
    {
      name: 'Gzipped kernel with battles, saves and replays',
      value: kilobytes(battles),
      unit: 'kB',
      atMost: 50,
    },
    {
      name: 'The same with runs, bots and every other export',
      value: kilobytes(everything),
      unit: 'kB',
      atMost: 50,
    },
  ];
}
