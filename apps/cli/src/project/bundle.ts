// A game's own code, as files that a browser can import.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve, sep } from 'node:path';
import { InputError } from '@game/kernel';
import type { SiteFiles } from '@game/pack-tools';
import type * as Esbuild from 'esbuild-wasm';

/** The player has these, and a page must hold only one copy of each. */
const SHARED = /^(react(\/jsx-runtime)?|react-dom|@game\/kernel(\/engine)?|@game\/ui)$/;

const FILE_TYPES = ['svg', 'png', 'jpg', 'jpeg', 'webp', 'mp3', 'ogg', 'wav', 'woff', 'woff2'];

const usePlayersCopies: Esbuild.Plugin = {
  name: 'use-players-copies',
  setup(build) {
    build.onResolve({ filter: SHARED }, ({ path }) => ({ path, namespace: 'shared' }));
    build.onLoad({ filter: /./, namespace: 'shared' }, ({ path }) => ({
      contents: `module.exports = globalThis.triptychModules[${JSON.stringify(path)}];`,
    }));
  },
};

export interface Bundle {
  readonly files: SiteFiles;
  /** By a module's absolute path. */
  readonly addresses: ReadonlyMap<string, string>;
  readonly styles: readonly string[];
  /** The licences of the installed packages that it holds. */
  readonly notices: readonly string[];
}

function noticesOf(folder: string): string[] {
  const name = folder.replace(/.*node_modules[\\/]/, '');
  return readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => `## ${name}\n\n${readFileSync(join(folder, file.name), 'utf8').trim()}`);
}

/** `bundler` is the path of esbuild, which is started only if there is code. */
export async function bundle(
  bundler: string,
  cwd: string,
  modules: readonly string[],
): Promise<Bundle> {
  if (modules.length === 0)
    return { files: new Map(), addresses: new Map(), styles: [], notices: [] };
  const esbuild = createRequire(import.meta.url)(bundler) as typeof Esbuild;
  const toAddress = (path: string): string =>
    relative(cwd, resolve(cwd, path)).replaceAll(sep, '/');
  try {
    const { outputFiles, metafile } = await esbuild.build({
      absWorkingDir: cwd,
      entryPoints: modules.map((module, index) => ({ in: module, out: String(index) })),
      entryNames: '[name]-[hash]',
      outdir: 'code',
      ...{ bundle: true, splitting: true, minify: true, metafile: true, write: false },
      ...{ format: 'esm', jsx: 'automatic', logLevel: 'silent' },
      loader: Object.fromEntries(FILE_TYPES.map((ending) => [`.${ending}`, 'dataurl'])),
      plugins: [usePlayersCopies],
    });
    const paths = Object.keys(metafile.outputs);
    const scriptOf = (index: number): string =>
      paths.find((path) => path.startsWith(`code/${index}-`) && path.endsWith('.js')) as string;
    const packages = Object.keys(metafile.inputs).flatMap(
      (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
    );
    return {
      files: new Map(outputFiles.map(({ path, contents }) => [toAddress(path), contents])),
      addresses: new Map(modules.map((module, index) => [module, scriptOf(index)])),
      styles: paths.filter((path) => path.endsWith('.css')),
      notices: [...new Set(packages)].flatMap((folder) => noticesOf(resolve(cwd, folder))),
    };
  } catch (error) {
    const { errors } = error as Partial<Esbuild.BuildFailure>;
    if (!errors) throw error;
    const problems = errors.map(({ text, location }) => ({
      file: location?.file,
      line: location?.line,
      message: text,
    }));
    throw new InputError('invalid', problems);
  } finally {
    await esbuild.stop();
  }
}
