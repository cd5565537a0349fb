export interface Sheet {
  readonly rows: readonly (readonly unknown[])[];
  /** Where each row begins. */
  readonly lines: readonly number[];
  /** What a spreadsheet numbers each row, if that is not its line. */
  readonly numbers?: readonly number[];
  /** A text file's. */
  readonly separator?: string;
  /** A worksheet's. */
  readonly name?: string;
}

/** How well a row does as the header that is looked for. 0 is not at all. */
export type HeaderScore = (row: readonly unknown[]) => number;

/** A heading or a keyword without its letter case, width, spaces, `_` and `-`. */
export function plainWord(text: unknown): string {
  return String(text ?? '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_-]/gu, '');
}

/** A cell's address, such as `E2`, or `Cards!E2` in a workbook. */
export function cellName({ name, numbers, lines }: Sheet, row: number, column: number): string {
  let letters = '';
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26))
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  return `${name === undefined ? '' : `${name}!`}${letters}${(numbers ?? lines)[row]}`;
}

/** The index of the first row that does best as the header, or -1. */
export function headerOf({ rows }: Sheet, score: HeaderScore): number {
  const scores = rows.slice(0, 200).map(score);
  return scores.indexOf(Math.max(Number.MIN_VALUE, ...scores));
}
