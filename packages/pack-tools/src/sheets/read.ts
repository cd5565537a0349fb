import { refuse } from '@game/kernel';
import { decodeText } from '@game/kernel/files';
import { readSeparated } from './separated.ts';
import type { Sheet } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

interface SheetOptions {
  /** Which worksheet of a workbook, if several hold tables. */
  readonly worksheet?: string;
  /** Reads a text file that may not be in UTF-8. */
  readonly decode?: (bytes: Uint8Array, file: string) => string;
}

const ZIP = '504b0304';
const OLD_EXCEL = 'd0cf11e0';

/** Reads CSV, TSV or XLSX. The contents decide which, because sheets are often saved under the wrong ending. */
export function readSheet(
  bytes: Uint8Array,
  file: string,
  { worksheet, decode = decodeText }: SheetOptions = {},
): Sheet {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (bytes.length === 0) refuse('The file is empty.', undefined, file);
  if (start === OLD_EXCEL)
    refuse(
      'This is an old .xls workbook, or one with a password.',
      'Save it as .xlsx or .csv, with no password.',
      file,
    );
  if (start === ZIP) return readWorkbook(bytes, file, worksheet);
  if (worksheet !== undefined)
    refuse('Only a workbook has worksheets.', 'Leave out --sheet.', file);
  return readSeparated(decode(bytes, file), file);
}
