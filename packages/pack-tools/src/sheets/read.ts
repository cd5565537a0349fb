import { knownColumns } from '@game/balance/audit';
import { refuse } from '@game/kernel';
import { decodeText } from '@game/kernel/files';
import { readSeparated } from './separated.ts';
import type { HeaderScore, Sheet } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

/** Reads a text file that may not be in UTF-8. */
export type Decode = (bytes: Uint8Array, file: string) => string;

interface SheetOptions {
  /** Which worksheet of a workbook, if several hold tables. */
  readonly worksheet?: string;
  readonly decode?: Decode;
  /** Finds the table. By default it is one of stats, for an audit. */
  readonly score?: HeaderScore;
  /** How a user names a worksheet. */
  readonly howToPick?: string;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04].join();
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0].join();

/** Reads CSV, TSV or XLSX. The contents decide which, because sheets are often saved under the wrong ending. */
export function readSheets(
  bytes: Uint8Array,
  file: string,
  { decode = decodeText, score = knownColumns }: SheetOptions = {},
): Sheet[] {
  const start = bytes.subarray(0, 4).join();
  if (bytes.length === 0) refuse('The file is empty.', undefined, file);
  if (start === OLD_EXCEL)
    refuse(
      'This is an old .xls workbook, or one with a password.',
      'Save it as .xlsx or .csv, with no password.',
      file,
    );
  return start === ZIP
    ? readWorkbook(bytes, file)
    : [readSeparated(decode(bytes, file), file, score)];
}

/** The worksheet named, or else the only one that holds the table. */
export function readSheet(bytes: Uint8Array, file: string, options: SheetOptions = {}): Sheet {
  const { worksheet, score = knownColumns, howToPick = '--sheet' } = options;
  const all = readSheets(bytes, file, options);
  const listed = (sheets: Sheet[]): string => sheets.map(({ name }) => `"${name}"`).join(', ');
  if (worksheet !== undefined && all[0] && all[0].name === undefined)
    refuse('Only a workbook has worksheets.', `Leave out ${howToPick}.`, file);
  if (worksheet !== undefined)
    return (
      all.find(({ name }) => name?.toLowerCase() === worksheet.toLowerCase()) ??
      refuse(`There is no worksheet "${worksheet}".`, `It has ${listed(all)}.`, file)
    );
  const tables = all.filter(({ rows }) => rows.some((row) => score(row) > 0));
  if (tables.length > 1)
    refuse(
      `Several worksheets hold tables: ${listed(tables)}.`,
      `Pick one with ${howToPick}.`,
      file,
    );
  return tables[0] ?? all.find(({ name }) => name === undefined) ?? { rows: [], lines: [] };
}
