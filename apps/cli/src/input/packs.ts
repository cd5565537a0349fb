import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { Document, field, readInput } from '@game/kernel';
import { importDefault } from './code.ts';
import { readDocument, readEach, refuse } from './files.ts';

/** What a `--pack` flag led to. */
export interface PackFile {
  readonly document: Document;
  /** The absolute path of a code pack's module. */
  readonly module?: string;
}

const DEFAULT_FILES = ['pack.json', 'pack.jsonc', 'pack.yaml', 'pack.yml'];
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*$/;

const entryField = field.object({
  pack: field.optional(field.string()),
  code: field.optional(field.string()),
});

async function importCode(cwd: string, file: string): Promise<PackFile> {
  const module = resolve(cwd, file);
  return { document: new Document(await importDefault(module, file, 'pack'), file), module };
}

/** A package's `triptych` field names its pack. Only `code` is ever imported; `pack` is read as data. */
function fromFolder(cwd: string, folder: string): PackFile | Promise<PackFile> {
  const inFolder = (name: string): string => resolve(cwd, folder, name);
  const manifest = join(folder, 'package.json');
  const data = existsSync(inFolder('package.json')) ? readDocument(cwd, manifest).data : undefined;
  const written = (data as { triptych?: unknown } | null | undefined)?.triptych;
  const { pack, code } = readInput(
    entryField,
    new Document(written ?? {}, `${manifest} ("triptych")`),
  );
  const name = code ?? pack ?? DEFAULT_FILES.find((file) => existsSync(inFolder(file)));
  if (name === undefined) {
    refuse(
      'The folder holds no pack.',
      'Add a pack.json, or "triptych": { "pack": "FILE" } to its package.json.',
      folder,
    );
  }
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);
  const way = relative(real(inFolder('.')), real(resolve(real(inFolder('.')), name)));
  if (/^\.\.($|[\\/])/.test(way) || isAbsolute(way))
    refuse(`"${name}" lies outside the package.`, 'Move it inside.', manifest);
  return code === undefined
    ? { document: readDocument(cwd, join(folder, name)) }
    : importCode(cwd, join(folder, name));
}

function findPack(cwd: string, given: string): PackFile | Promise<PackFile> {
  const path = resolve(cwd, given);
  if (existsSync(path)) {
    if (statSync(path).isDirectory()) return fromFolder(cwd, given);
    return /\.[cm]?[jt]s$/.test(given)
      ? importCode(cwd, given)
      : { document: readDocument(cwd, given) };
  }
  const folders = PACKAGE_NAME.test(given)
    ? createRequire(join(cwd, 'package.json')).resolve.paths(given)
    : [];
  const installed = folders
    ?.map((folder) => join(folder, given))
    .find((folder) => existsSync(folder));
  if (installed) return fromFolder(cwd, relative(cwd, installed));
  return refuse(
    'There is no such file, folder or installed package.',
    'Check the path, or install the package.',
    given,
  );
}

/** Finds each `--pack`: a file, a folder, or the name of an installed npm package. */
export function readPacks(cwd: string, given: readonly string[] = []): Promise<PackFile[]> {
  return readEach(given, (pack) => findPack(cwd, pack));
}
