// The pictures and sounds that a pack names.
import {
  InputError,
  LIMITS,
  mediaKey,
  peekAtPack,
  type Document,
  type Problem,
} from '@game/kernel';
import { locate, type Origin } from '@game/kernel/engine';
import { findFile, type PackFolder } from './folder.ts';

type Key = string | number;

export interface MediaFile {
  /** As a definition's `art` or `sound` holds it. */
  readonly key: string;
  /** Its ending, in lower case. */
  readonly ending: string;
  read(): Uint8Array;
}

const TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    svg: 'image/svg+xml',
    png: 'image/png',
    jpg: 'image/jpeg',
    jpeg: 'image/jpeg',
    webp: 'image/webp',
    mp3: 'audio/mpeg',
    ogg: 'audio/ogg',
    wav: 'audio/wav',
    m4a: 'audio/mp4',
    woff2: 'font/woff2',
    woff: 'font/woff',
    ttf: 'font/ttf',
    otf: 'font/otf',
  }),
);

const endingOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1).toLowerCase();

/** Each `art` and `sound`, in definitions and in the paths of patches. */
function named(data: unknown, path: readonly Key[] = []): { name: string; path: readonly Key[] }[] {
  const key = String(path.at(-1));
  if (typeof data === 'string') return /(^|\.)(art|sound)$/.test(key) ? [{ name: data, path }] : [];
  // These hold words of the author's own.
  const isOwn = key === 'data' || key === 'translations';
  if (typeof data !== 'object' || !data || isOwn || path.length > LIMITS.nesting) return [];
  return Object.entries(data).flatMap(([inner, value]) =>
    named(value, [...path, Array.isArray(data) ? Number(inner) : inner]),
  );
}

/** The Game Icons drawings that a pack names, each with where it does. */
export function drawingsIn(document: Document): { name: string; at: Origin }[] {
  return named(peekAtPack(document))
    .filter(({ name }) => /^[a-z0-9-]+$/.test(name))
    .map(({ name, path }) => ({ name, at: locate(document, path) }));
}

/** One file of the pack `id`. Throws an `InputError`. */
export function readMedia(folder: PackFolder, id: string, written: string, at: Origin): MediaFile {
  const ending = endingOf(written);
  const isPicture = TYPES.get(ending)?.startsWith('image');
  const path = findFile(folder, written, isPicture ? LIMITS.pictureBytes : LIMITS.soundBytes, at);
  const read = (): Uint8Array => folder.read(path);
  // A browser shows nothing for such an image, and says nothing.
  if (
    ending === 'svg' &&
    !new TextDecoder().decode(read()).replaceAll('\0', '').includes('http://www.w3.org/2000/svg')
  ) {
    const fix = 'Its <svg> tag needs xmlns="http://www.w3.org/2000/svg".';
    throw new InputError('invalid', [{ ...at, message: `"${written}" is no SVG picture.`, fix }]);
  }
  return { key: mediaKey(id, path), ending, read };
}

/** Throws an `InputError` for every file that is missing, too large or outside the folder. */
export function mediaOf(document: Document, folder: PackFolder): MediaFile[] {
  const body = peekAtPack(document);
  const problems: Problem[] = [];
  const files = new Map<string, MediaFile>();
  for (const { name, path } of named(body)) {
    if (!name.includes('.') || !TYPES.has(endingOf(name))) continue;
    try {
      const file = readMedia(folder, String(body.id), name, locate(document, path));
      files.set(file.key, file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError('invalid', problems);
  return [...files.values()];
}

/** Such an address has no origin, so an SVG's scripts cannot reach a site's saves even if it is opened alone. */
export function dataUrlOf({ ending, read }: Omit<MediaFile, 'key'>): string {
  const text = Array.from(read(), (byte) => String.fromCharCode(byte)).join('');
  return `data:${TYPES.get(ending)};base64,${btoa(text)}`;
}
