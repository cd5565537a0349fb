// XLSX, which is a zip file of XML parts.
import { knownColumns } from '@game/balance/audit';
import { InputError, LIMITS } from '@game/kernel';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { refuse } from '../../input/files.ts';
import type { Sheet } from './read.ts';
import { cellsSpanned } from './span.ts';

/** Small enough that one slice cannot unpack to much more than the limit. */
const SLICE = 16 * 1024;
const MOST_CELLS = 10_000_000;

function tooLarge(file: string, message: string, fix: string): never {
  throw new InputError('tooLarge', [{ file, message, fix }]);
}

/** Counts the bytes as they come, because the sizes that a zip file states may be wrong. */
function unpack(bytes: Uint8Array, file: string): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (size > LIMITS.fileBytes) return;
      chunks.push(chunk);
      if (final) parts.set(part.name, Buffer.concat(chunks).toString());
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

/** The reader gives an error such as #REF!, or a formula with no saved result, as a blank, which the audit would skip. */
function withFaultsAsText(xml: string): string {
  return xml
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g, '$1"str"')
    .replace(
      /<c\s([^<>]*)><f\b[^<>]*?(?:\/>|>([^<]*)<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      (cell, attributes: string, formula = '') =>
        attributes.includes('t="str"')
          ? cell
          : `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>=${formula}</v></c>`,
    );
}

async function worksheetsOf(
  bytes: Uint8Array,
  file: string,
): Promise<{ sheet: string; data: Sheet['rows'] }[]> {
  try {
    const parts = [...unpack(bytes, file)];
    if (parts.reduce((sum, [, xml]) => sum + cellsSpanned(xml), 0) > MOST_CELLS)
      tooLarge(
        file,
        `Its worksheets span more than ${MOST_CELLS / 1e6} million cells.`,
        'Delete stray cells far from the table.',
      );
    const checked = parts.map(([name, xml]) => [name, Buffer.from(withFaultsAsText(xml))] as const);
    return await readXlsxFile(zipSync(Object.fromEntries(checked), { level: 0 }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const message = 'It is damaged, or not an XLSX workbook.';
    throw new InputError('unreadable', [{ file, message, fix: 'Save it again as .xlsx or .csv.' }]);
  }
}

/** The rows of the worksheet named, or else of the only one that holds a table of stats. */
export async function readWorkbook(
  bytes: Uint8Array,
  file: string,
  name?: string,
): Promise<Sheet['rows']> {
  const all = await worksheetsOf(bytes, file);
  const listed = (sheets: typeof all): string => sheets.map(({ sheet }) => `"${sheet}"`).join(', ');
  if (name !== undefined) {
    const named = all.find(({ sheet }) => sheet.toLowerCase() === name.toLowerCase());
    return (
      named?.data ?? refuse(`There is no worksheet "${name}".`, `It has ${listed(all)}.`, file)
    );
  }
  const tables = all.filter(({ data }) => data.some((row) => knownColumns(row) > 0));
  if (tables.length > 1)
    refuse(`Several worksheets hold tables: ${listed(tables)}.`, 'Pick one with --sheet.', file);
  return tables[0]?.data ?? [];
}
