// The XLSX reader fills in the whole rectangle around the cells in use, however empty it is.

const ROW_OR_CELL = /<(?:[^\s<>:]+:)?(?:c|row)\s([^<>]*>?)/g;
const ATTRIBUTE = /\s(?:[\w.-]+:)?([\w.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

/** Throws if the tag is malformed, because the reader makes a number, perhaps a vast one, of anything. */
function addressIn(tag: string): { letters: string; row: number } {
  let address = '0';
  const rest = ` ${tag}`.replace(ATTRIBUTE, (_, name: string, double?: string, single?: string) => {
    if (name !== 'r') return '';
    if (address !== '0') throw new Error('A tag has two addresses.');
    address = double ?? single ?? '';
    return '';
  });
  const [, letters = '', row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
  if (row === undefined || !/^\s*\/?>$/.test(rest)) throw new Error('A tag is malformed.');
  return { letters, row: Number(row) };
}

/** How many cells the reader would make of one part of a workbook. */
export function cellsSpanned(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let [rows, columns] = [1, 1];
  for (const [, tag = ''] of xml.matchAll(ROW_OR_CELL)) {
    const { letters, row } = addressIn(tag);
    if (letters && tag.endsWith('/>')) continue;
    rows = Math.max(rows, row);
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}
