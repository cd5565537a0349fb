import { resolve } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

/** Bundles a program from the source, to run where the test runner cannot reach. Returns its path. */
export async function bundle(entry: string, name: string, options: BuildOptions): Promise<string> {
  const outfile = resolve('node_modules/.cache/checks', name);
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    conditions: ['@game/source'],
    mainFields: ['module', 'main'],
    ...options,
  });
  return outfile;
}
