import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { Document, gameOfPack, InputError, isRecord, loadGame, refuse } from '@game/kernel';
import type { LoadedGame } from '@game/kernel';
import { field, readInput } from '@game/kernel/engine';
import type { PackFile } from '@game/pack-tools';
import { openPack, readZip, type PackFolder } from '@game/pack-tools/files';
import { readBytes } from '@game/terminal/storage';
import { importDefault, requireConsent } from './code.ts';
import { readDocument, readEach, readUnicodeDocument, textOf } from './files.ts';
import { folderOnDisk, liesOutside } from './folder.ts';
import { findModuleGame, GAME_IDS, STOCK } from './modules.ts';
import type { InputOptions } from './options.ts';

/** A pack as it is written, before its sheets are read. */
type Found = PackFile & { readonly folder?: PackFolder };

export const isCodeFile = (name: string): boolean => /\.[cm]?[jt]s$/.test(name);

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
  readData = readDocument,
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
  if (liesOutside(inFolder('.'), name))
    refuse(`"${name}" lies outside the package.`, 'Move it inside.', manifest);
  if (code !== undefined) requireConsent(input, folder, `This package holds code (${code})`);
  const read =
    code === undefined
      ? { document: readData(input, join(folder, name)) }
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

/** The games whose schemas a sheet may be read by: the user's own, or else the stock one named, or else all of those. */
function gamesFor(input: InputOptions, id?: unknown): Promise<LoadedGame[]> {
  const names = STOCK.has(String(id)) ? [String(id)] : input.module ? [input.module] : GAME_IDS;
  return Promise.all(names.map(async (name) => loadGame(await findModuleGame(input, name))));
}

async function refuseSheet(input: InputOptions, file: string): Promise<never> {
  const { suggestSheetEntry } = await import('@game/pack-tools/sheets');
  const decode = (bytes: Uint8Array): string => textOf(bytes, file, input.encoding);
  const entry = suggestSheetEntry(
    readBytes(input.cwd, file),
    basename(file),
    await gamesFor(input, input.module),
    decode,
  );
  const message =
    'This is a sheet, and not a pack. Save this as a pack.yaml beside it, or add its "sheets" to your pack:';
  throw new InputError('invalid', [{ file, message, example: entry }]);
}

/** `from` is the folder that an installed package is looked for from. */
function findPack(input: InputOptions, given: string, from: string): Found | Promise<Found> {
  const { cwd } = input;
  const file = from === '.' || isAbsolute(given) ? given : join(from, given);
  const path = resolve(cwd, file);
  if (existsSync(path)) {
    if (statSync(path).isDirectory()) return fromFolder(input, file);
    if (/\.(csv|tsv|xlsx?)$/i.test(file)) return refuseSheet(input, file);
    if (/\.zip$/i.test(file)) return readZip(readBytes(cwd, file), file);
    return isCodeFile(file) ? importCode(cwd, file) : { document: readDocument(input, file) };
  }
  const installed = installedAs(resolve(cwd, from), given);
  if (installed) return fromFolder(input, relative(cwd, installed), readUnicodeDocument);
  return refuse(
    'There is no such file, folder or installed package.',
    'Check the path, or install the package.',
    file,
  );
}

/** Reads a file, a folder, a zip file or an installed npm package, with its sheets, pictures and sounds. */
export async function readPack(input: InputOptions, given: string, from = '.'): Promise<PackFile> {
  const { folder, ...found } = await findPack(input, given, from);
  const { document } = found;
  const opened = await openPack(
    document,
    folder ?? folderOnDisk(input.cwd, dirname(document.file as string)),
    async () => {
      const [game, other] = await gamesFor(input, gameOfPack(document));
      const fix = `Give it a "game": ${GAME_IDS.join(', ')}. For a game of your own, add --game MODULE.`;
      return !other && game ? game : refuse('The pack is for no known game.', fix, document.file);
    },
    (bytes, file) => textOf(bytes, file, input.encoding),
  );
  return { ...found, ...opened };
}

/** Reads each `--pack`. */
export function readPacks(input: InputOptions, given: readonly string[] = []): Promise<PackFile[]> {
  return readEach(given, (pack) => readPack(input, pack));
}
