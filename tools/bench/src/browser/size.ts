import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from '../command/game.ts';
import type { Figure } from '../figure.ts';
import { withApp } from './chromium.ts';

function kilobytes(scripts: readonly Uint8Array[]): number {
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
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
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from '@game/kernel'; export * from '@game/battle-engine';",
      resolveDir: ROOT,
    },
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
  });
  const engine = outputFiles.map(({ contents }) => contents);
  return [
    { name: 'Gzipped script of the home screen', value: kilobytes(home), unit: 'kB', atMost: 150 },
    {
      name: 'Gzipped kernel with battle engine, every export',
      value: kilobytes(engine),
      unit: 'kB',
      atMost: 50,
    },
  ];
}
