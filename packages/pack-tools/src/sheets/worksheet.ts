// The cells of one worksheet, as ECMA-376 spells them. Spreadsheet readers give an error or a
// formula with no saved result as a blank, which the audit would skip.
import { visitXml, type Attributes } from './xml.ts';

/** What the cells of all worksheets refer to by number. */
export interface Shared {
  readonly strings: readonly string[];
  readonly isDateStyle: readonly boolean[];
}

/** A row that holds something. Its cells are by column, from 0. */
export interface SparseRow {
  readonly line: number;
  readonly cells: ReadonlyMap<number, unknown>;
}

interface Contents {
  formula?: string;
  value?: string;
  inline?: string;
}

/** The ranges of built-in number formats that show a date or a time, in any locale. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
/** What a format code shows literally, and its colours and conditions. */
const LITERALS = /"[^"]*"|[\\_*].|\[[^[\]]*\]/g;
/** The audit needs to know that a cell is a date, but not which. */
const A_DATE = new Date(0);

/** Control characters are written as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}

export function readStrings(xml: string): string[] {
  const strings: string[] = [];
  let text = '';
  const add = (_: Attributes, run: string): void => void (text += run);
  visitXml(xml, {
    'si/t': add,
    'r/t': add,
    'sst/si'() {
      strings.push(unescaped(text));
      text = '';
    },
  });
  return strings;
}

export function readDateStyles(xml: string): boolean[] {
  const custom = new Map<number, boolean>();
  const formats: number[] = [];
  visitXml(xml, {
    'numFmts/numFmt': ({ numFmtId, formatCode = '' }) =>
      custom.set(Number(numFmtId), /[dhmsy]/i.test(formatCode.replace(LITERALS, ''))),
    'cellXfs/xf': ({ numFmtId }) => formats.push(Number(numFmtId)),
  });
  return formats.map(
    (id) => custom.get(id) ?? DATE_FORMATS.some(([first, last]) => id >= first && id <= last),
  );
}

function valueOf(
  { t: type = 'n', s: style = '0' }: Attributes,
  contents: Contents,
  shared: Shared,
): unknown {
  const { formula, inline } = contents;
  const value = inline ?? contents.value;
  if (type === 'e') return value?.trim() || '#N/A';
  if (value !== undefined && (type === 'str' || type === 'inlineStr')) return unescaped(value);
  if (!value?.trim()) return formula === undefined ? '' : `=${formula.trim() || '…'}`;
  if (type === 'b') return value.trim() === '0' ? 'FALSE' : 'TRUE';
  if (type === 's') {
    const text = shared.strings[Number(value)];
    if (text === undefined) throw new RangeError('A cell names a string that is not there.');
    return text;
  }
  if (type === 'd' || shared.isDateStyle[Number(style)]) return A_DATE;
  return Number.isFinite(Number(value)) ? Number(value) : value;
}

function addressOf(reference: string): { column: number; line: number } {
  const [, letters, line] = /^([A-Z]{0,3})(\d{1,7})$/i.exec(reference.trim()) ?? [];
  if (letters === undefined) throw new RangeError('An address is malformed.');
  const place = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { column: place - 1, line: Number(line) };
}

/** A row or cell without an address follows the one before it. */
export function readWorksheet(xml: string, shared: Shared): SparseRow[] {
  const rows: SparseRow[] = [];
  let [line, column] = [0, -1];
  let lineOfCells: number | undefined;
  let cells = new Map<number, unknown>();
  let contents: Contents = {};
  const addInline = (_: Attributes, run: string): void =>
    void (contents.inline = (contents.inline ?? '') + run);
  visitXml(xml, {
    'c/f': (_, text) => (contents.formula = text),
    'c/v': (_, text) => (contents.value = text),
    'is/t': addInline,
    'r/t': addInline,
    'row/c'(attributes) {
      if (attributes.r === undefined) column++;
      else ({ column, line: lineOfCells } = addressOf(attributes.r));
      if (column < 0) throw new RangeError('An address has no column.');
      const value = valueOf(attributes, contents, shared);
      if (value !== '') cells.set(column, value);
      contents = {};
    },
    'sheetData/row'({ r }) {
      line = r === undefined ? (lineOfCells ?? line + 1) : addressOf(r).line;
      if (cells.size > 0) rows.push({ line, cells });
      [cells, column, lineOfCells] = [new Map(), -1, undefined];
    },
  });
  return rows;
}
