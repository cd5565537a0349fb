// A pack and its files as one zip file.
import { InputError, isRecord, LIMITS, refuse, type Document } from '@game/kernel';
import { innerPath } from '@game/kernel/engine';
import { parseFile } from '@game/kernel/files';
import { unzipSync, zipSync } from 'fflate';
import type { PackFolder } from './folder.ts';

const MOST_UNPACKED = 4 * LIMITS.fileBytes;
const MOST_FILES = 20_000;
const ASIDE = /(^|[\\/])(__MACOSX|node_modules|\.[^./\\][^/\\]*)([\\/]|$)|[\\/]$/;

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

function unpack(bytes: Uint8Array, file: string): Map<string, Uint8Array> {
  const tooLarge = (message: string): never => {
    throw new InputError('tooLarge', [
      { file, message, fix: 'Leave out what the pack does not use.' },
    ]);
  };
  if (bytes.length > LIMITS.fileBytes)
    tooLarge(`It is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`);
  let [size, count] = [0, 0];
  try {
    // The library unpacks no more than the size that an entry states.
    const files = unzipSync(bytes, {
      filter({ name, originalSize, size: packed }) {
        if (ASIDE.test(name)) return false;
        size += Math.max(originalSize, packed);
        if (size > MOST_UNPACKED || ++count > MOST_FILES)
          tooLarge(`It holds more than ${MOST_UNPACKED / 1024 / 1024} MB, or ${MOST_FILES} files.`);
        return true;
      },
    });
    return new Map(Object.entries(files).map(([name, data]) => [innerPath(name) ?? '', data]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse('It is damaged, or not a zip file.', 'Zip the pack’s folder again.', file);
  }
}

/** The pack that a `package.json` names, or else one called `pack`, or else the only file that can be one. */
function packIn(files: ReadonlyMap<string, Uint8Array>, file: string): string {
  const depth = (path: string): number => path.split('/').length;
  const all = [...files.keys()].filter((path) => /\.(jsonc?|ya?ml|po)$/i.test(path));
  const least = all.reduce((sofar, path) => Math.min(sofar, depth(path)), Infinity);
  const top = all.filter((path) => depth(path) === least);
  const manifest = top.find((path) => /(^|\/)package\.json$/.test(path));
  const data = manifest && parseFile(files.get(manifest) as Uint8Array, manifest).data;
  const named = isRecord(data) && isRecord(data.triptych) && data.triptych.pack;
  const stated = manifest && typeof named === 'string' ? folderOf(manifest) + innerPath(named) : '';
  const found = files.has(stated)
    ? stated
    : top.find((path) => top.length === 1 || /(^|\/)pack\.\w+$/i.test(path));
  return (
    found ?? refuse('The zip file holds no pack.', 'Put a pack.yaml or pack.json in it.', file)
  );
}

/** The pack in a zip file, at its root or in a folder, and the files beside it. Throws an `InputError`. */
export function readZip(
  bytes: Uint8Array,
  file: string,
): { document: Document; folder: PackFolder } {
  const files = unpack(bytes, file);
  const pack = packIn(files, file);
  const root = folderOf(pack);
  return {
    document: parseFile(files.get(pack) as Uint8Array, `${file}/${pack}`),
    folder: {
      sizeOf: (path) => files.get(root + path)?.length,
      read: (path) => files.get(root + path) as Uint8Array,
      nameOf: (path) => `${file}/${root}${path}`,
      beside: (path) =>
        [...files.keys()]
          .filter((each) => folderOf(each) === folderOf(root + path))
          .map((each) => each.slice(root.length)),
    },
  };
}

/** The same files always give the same bytes. */
export function writeZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files), {
    mtime: new Date(2000, 0, 1),
  }) as Uint8Array<ArrayBuffer>;
}
