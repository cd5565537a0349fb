// The rows of a sheet, by the headings that a template names.
import type { DecimalMark } from '@game/balance/audit';
import { didYouMean, InputError, refuse } from '@game/kernel';
import { isEmpty, marksOf } from './cells.ts';
import { readSheet, readSheets, type Decode } from './read.ts';
import { cellName, headerOf, plainWord, type HeaderScore, type Sheet } from './sheet.ts';

export interface Row {
  /** Its first cell that is used and its last, such as `A2:F2`. */
  readonly name: string;
  /** With `variant`, such as `*+`, it is the cell under that form of the heading, if there is one and it is filled. */
  cell(heading: string, variant?: string): { readonly value: unknown; readonly name: string };
}

export interface Table {
  readonly rows: readonly Row[];
  readonly marks: readonly DecimalMark[];
}

interface Request {
  readonly bytes: Uint8Array;
  readonly file: string;
  readonly headings: readonly string[];
  readonly worksheet?: string;
  readonly decimal?: DecimalMark;
  readonly decode?: Decode;
}

function refuseHeadings(sheet: Sheet, found: HeaderScore, { file, headings }: Request): never {
  const header = (sheet.rows[Math.max(0, headerOf(sheet, found))] ?? []).map((cell) =>
    String(cell ?? '').trim(),
  );
  const missing = headings.filter((each) => !header.map(plainWord).includes(plainWord(each)));
  const problems = missing.map((heading) => ({
    file,
    message: `There is no column "${heading}".`,
    fix: didYouMean(heading, header.filter(Boolean)),
  }));
  throw new InputError('invalid', problems);
}

export function readTable(request: Request): Table {
  const { bytes, file, worksheet, decimal, decode } = request;
  const wanted = [...new Set(request.headings.map(plainWord))];
  const found: HeaderScore = (row) => {
    const words = new Set(row.map(plainWord));
    return wanted.filter((word) => words.has(word)).length;
  };
  const score: HeaderScore = (row) => Number(found(row) === wanted.length);
  const sheet = readSheet(bytes, file, { worksheet, decode, score, howToPick: '"worksheet"' });
  const top = headerOf(sheet, score);
  if (top < 0) {
    const best = (each: Sheet): number => found(each.rows[headerOf(each, found)] ?? []);
    const all = worksheet ? [sheet] : readSheets(bytes, file, { decode, score: found });
    refuseHeadings(all.toSorted((a, b) => best(b) - best(a))[0] ?? sheet, found, request);
  }
  const header = (sheet.rows[top] ?? []).map(plainWord);
  const twice = wanted.find((word) => header.indexOf(word) !== header.lastIndexOf(word));
  if (twice !== undefined) {
    const [a, b] = [header.indexOf(twice), header.lastIndexOf(twice)];
    const cells = `${cellName(sheet, top, a)} and ${cellName(sheet, top, b)}`;
    refuse(`${cells} have the same heading.`, 'Rename one.', file);
  }
  const columns = new Map(wanted.map((word) => [word, header.indexOf(word)]));
  const used = [...columns.values()];
  const rows = sheet.rows.flatMap((cells, index): Row | [] => {
    const isHeader = wanted.length > 1 && score(cells) > 0;
    if (index <= top || isHeader || used.every((column) => isEmpty(cells[column]))) return [];
    const ends = [Math.min(...used), Math.max(...used)].map((at) => cellName(sheet, index, at));
    return {
      name: `${ends[0]}:${ends[1]?.replace(/.*!/, '')}`,
      cell(heading, variant) {
        const other = variant ? header.indexOf(plainWord(variant.replace('*', () => heading))) : -1;
        const column = isEmpty(cells[other]) ? (columns.get(plainWord(heading)) as number) : other;
        return { value: cells[column], name: cellName(sheet, index, column) };
      },
    };
  });
  const cells = sheet.rows.slice(top + 1).flatMap((row) => used.map((column) => row[column]));
  return { rows, marks: decimal ? [decimal] : marksOf(sheet, cells) };
}
