import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { Document, isRecord, refuse } from '@game/kernel';
import { field, readInput } from '@game/kernel/engine';
import type { PackFile } from '@game/pack-tools';
import { importDefault, requireConsent } from './code.ts';
import { readDocument, readEach, readUnicodeDocument } from './files.ts';
import type { InputOptions } from './options.ts';

const DEFAULT_FILES = ['pack.json', 'pack.jsonc', 'pack.yaml', 'pack.yml'];
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w.-]*$/;

const entryField = field.object({
  pack: field.optional(field.string()),
  code: field.optional(field.string()),
});

async function importCode(cwd: string, file: string): Promise<PackFile> {
  const module = resolve(cwd, file);
  // Node imports each address once, and `game pack dev` must see every save.
  const edition = statSync(module, { throwIfNoEntry: false })?.mtimeMs;
  return {
    document: new Document(await importDefault(module, file, 'pack', edition), file),
    module,
  };
}

/** A package's `triptych` field names its pack. Only `code` is ever imported; `pack` is read as data. */
async function fromFolder(
  input: InputOptions,
  folder: string,
  readPack = readDocument,
): Promise<PackFile> {
  const { cwd } = input;
  const inFolder = (name: string): string => resolve(cwd, folder, name);
  const manifest = join(folder, 'package.json');
  const data = existsSync(inFolder('package.json'))
    ? readUnicodeDocument(input, manifest).data
    : undefined;
  const { triptych: written, version } = isRecord(data) ? data : {};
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
  if (code !== undefined) requireConsent(input, folder, `This package holds code (${code})`);
  const read =
    code === undefined
      ? { document: readPack(input, join(folder, name)) }
      : await importCode(cwd, join(folder, name));
  const npm = { file: manifest, version: typeof version === 'string' ? version : undefined };
  return data === undefined ? read : { ...read, npm };
}

function installedAs(cwd: string, name: string): string | undefined {
  const folders = PACKAGE_NAME.test(name)
    ? createRequire(join(cwd, 'package.json')).resolve.paths(name)
    : [];
  return folders?.map((folder) => join(folder, name)).find((folder) => existsSync(folder));
}

/** The file or folder that a `--pack` stands for, if there is one. */
export function locate(cwd: string, given: string): string | undefined {
  return existsSync(resolve(cwd, given)) ? resolve(cwd, given) : installedAs(cwd, given);
}

function findPack(input: InputOptions, given: string): PackFile | Promise<PackFile> {
  const { cwd } = input;
  const path = resolve(cwd, given);
  if (existsSync(path)) {
    if (statSync(path).isDirectory()) return fromFolder(input, given);
    return /\.[cm]?[jt]s$/.test(given)
      ? importCode(cwd, given)
      : { document: readDocument(input, given) };
  }
  const installed = installedAs(cwd, given);
  if (installed) return fromFolder(input, relative(cwd, installed), readUnicodeDocument);
  return refuse(
    'There is no such file, folder or installed package.',
    'Check the path, or install the package.',
    given,
  );
}

/** Finds each `--pack`: a file, a folder, or the name of an installed npm package. */
export function readPacks(input: InputOptions, given: readonly string[] = []): Promise<PackFile[]> {
  return readEach(given, (pack) => findPack(input, pack));
}
