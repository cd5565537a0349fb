// A pack as the file that a player picks or downloads.
import { LIMITS, loadGame, mediaKey, type Document, type GameEntry } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import {
  dataUrlOf,
  drawingsIn,
  openPack,
  readZip,
  writeZip,
  type PackFolder,
} from '@game/pack-tools/files';
import { bytesAt } from '../storage/bytes.ts';
import { download, downloadFile } from '../storage/download.ts';
import type { InstalledPack } from '../storage/installed-packs.ts';
import { site } from '../storage/site.ts';
import { gameOf, planAdding, type Plan } from './plans.ts';

const NO_FILES: PackFolder = {
  sizeOf: () => undefined,
  read: () => new Uint8Array(),
  nameOf: (path) => path,
  beside: () => [],
};

/** Without the site's set, or offline, a drawing is left to its emoji. */
async function fetchDrawings(document: Document): Promise<[string, string][]> {
  const { drawings } = site();
  const names = drawings === undefined ? [] : drawingsIn(document).map(({ name }) => name);
  const sets = [...new Set(names.map((name) => name.charAt(0)))].map((letter) =>
    fetch(`${drawings}/${letter}.json`)
      .then((response) => response.json() as Promise<Record<string, string>>)
      .catch(() => ({})),
  );
  return (await Promise.all(sets))
    .flatMap((set) => Object.entries(set))
    .filter(([name]) => names.includes(name));
}

/** Takes JSON, YAML, PO, or a zip file of a pack with its sheets, pictures and sounds. Throws an `InputError`. */
export async function planAddingFile(games: readonly GameEntry[], file: File): Promise<Plan> {
  // One byte past the limit is enough to be refused.
  const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
  const { document: written, folder } = /\.zip$/i.test(file.name)
    ? readZip(bytes, file.name)
    : { document: parseFile(bytes, file.name), folder: NO_FILES };
  const { document, media } = await openPack(written, folder, () =>
    loadGame(gameOf(games, written)),
  );
  const addresses = [
    ...(await fetchDrawings(document)),
    ...media.map((each) => [each.key, dataUrlOf(each)]),
  ];
  return planAdding(
    games,
    document,
    addresses.length > 0 ? Object.fromEntries(addresses) : undefined,
  );
}

/** As JSON, or as a zip file if it has pictures or sounds. */
export async function downloadPack({
  id,
  version,
  data,
  media = {},
}: InstalledPack): Promise<void> {
  const prefix = mediaKey(id, '');
  const own = Object.entries(media).filter(([key]) => key.startsWith(prefix));
  if (own.length === 0) return download(`${id}-${version}`, data, 2);
  const files = new Map([['pack.json', new TextEncoder().encode(JSON.stringify(data, null, 2))]]);
  for (const [key, address] of own)
    files.set(key.slice(prefix.length), new Uint8Array(await bytesAt(address)));
  downloadFile(`${id}-${version}.zip`, new Blob([writeZip(files)]));
}
