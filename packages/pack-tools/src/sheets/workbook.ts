// XLSX, which is a zip file of XML parts.
import { InputError, LIMITS } from '@game/kernel';
import { decodeText } from '@game/kernel/files';
import { Unzip, UnzipInflate } from 'fflate';
import type { Sheet } from './sheet.ts';
import { readDateStyles, readStrings, readWorksheet, type SparseRow } from './worksheet.ts';
import { visitXml } from './xml.ts';

type Parts = Map<string, Uint8Array>;

/** Small enough that one slice cannot unpack to much more than the limit. */
const SLICE = 16 * 1024;
const MOST_CELLS = 10_000_000;

function tooLarge(file: string, message: string, fix: string): never {
  throw new InputError('tooLarge', [{ file, message, fix }]);
}

/** A part's path from the root, given as it stands in the part `from`. */
const pathOf = (path: string, from = '/'): string =>
  new URL(path.replaceAll('\\', '/'), `file://${from}`).pathname;

/** Parts are named without regard to case. */
const keyOf = (path: string): string => pathOf(path).toLowerCase();

const lastWord = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

function xmlOf(parts: Parts, path: string): string | undefined {
  const bytes = parts.get(keyOf(path));
  return bytes && decodeText(bytes, path);
}

/** Counts the bytes as they come, because the sizes that a zip file states may be wrong. */
function unpack(bytes: Uint8Array, file: string): Parts {
  const parts: Parts = new Map();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/i.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (size > LIMITS.fileBytes) return;
      chunks.push(chunk);
      if (final) parts.set(keyOf(part.name), joined(chunks));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE) {
    unzip.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    if (size > LIMITS.fileBytes)
      tooLarge(
        file,
        `Unpacked, it is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`,
        'Copy the table to a workbook of its own.',
      );
  }
  return parts;
}

/** The parts that `owner` links to, with the last word of each link's type. */
function linksOf(parts: Parts, owner: string): { id?: string; type: string; path: string }[] {
  const links: ReturnType<typeof linksOf> = [];
  visitXml(xmlOf(parts, pathOf(`_rels/${lastWord(owner)}.rels`, owner)) ?? '<none/>', {
    'Relationships/Relationship': ({ Id: id, Type = '', Target = '' }) =>
      links.push({ id, type: lastWord(Type), path: pathOf(Target, owner) }),
  });
  return links;
}

function worksheetsIn(parts: Parts): { name: string; rows: SparseRow[] }[] {
  const main = linksOf(parts, '/').find(({ type }) => type === 'officeDocument');
  const path = main?.path ?? '/xl/workbook.xml';
  const links = linksOf(parts, path);
  const linked = (type: string): string =>
    xmlOf(parts, links.find((link) => link.type === type)?.path ?? `/xl/${type}.xml`) ?? '<none/>';
  const shared = {
    strings: readStrings(linked('sharedStrings')),
    isDateStyle: readDateStyles(linked('styles')),
  };
  const paths = new Map(links.map((link) => [link.id, link.path]));
  const sheets: ReturnType<typeof worksheetsIn> = [];
  visitXml(xmlOf(parts, path) ?? '', {
    'sheets/sheet'({ name = '', ...attributes }) {
      const [, id] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const part = paths.get(id) ?? '';
      sheets.push({ name, rows: readWorksheet(xmlOf(parts, part) ?? '', shared) });
      // No part is read twice, so the time stays in step with the size.
      parts.delete(keyOf(part));
    },
  });
  return sheets;
}

const widthOf = (rows: readonly SparseRow[]): number =>
  rows.reduce((most, { cells }) => [...cells.keys()].reduce((a, b) => Math.max(a, b + 1), most), 0);

export function readWorkbook(bytes: Uint8Array, file: string): (Sheet & { name: string })[] {
  let sheets;
  try {
    sheets = worksheetsIn(unpack(bytes, file));
  } catch (error) {
    if (error instanceof InputError && error.code === 'tooLarge') throw error;
    const message = 'It is damaged, or not an XLSX workbook.';
    throw new InputError('unreadable', [{ file, message, fix: 'Save it again as .xlsx or .csv.' }]);
  }
  if (sheets.reduce((sum, { rows }) => sum + rows.length * widthOf(rows), 0) > MOST_CELLS)
    tooLarge(
      file,
      `Its worksheets span more than ${MOST_CELLS / 1e6} million cells.`,
      'Delete stray cells far from the table.',
    );
  return sheets.map(({ name, rows }) => {
    const length = widthOf(rows);
    return {
      name,
      rows: rows.map(({ cells }) => Array.from({ length }, (_, column) => cells.get(column))),
      lines: rows.map(({ line }) => line),
    };
  });
}
