// CSV and its kin.
import { InputError } from '@game/kernel';
import Papa from 'papaparse';
import type { HeaderScore, Sheet } from './sheet.ts';

/** The last two are the full-width comma and semicolon. */
const SEPARATORS = [',', '\t', ';', '|', '\uff0c', '\uff1b'];
/** Rows in which to look for the header. */
const PREVIEW = 200;

/** Titles and numbers can hold any separator, so the right one is that which finds the header. */
function separatorOf(text: string, score: HeaderScore): string {
  const declared = /^"?sep=([^"\n])"?[,;\t]*\n/i.exec(text)?.[1];
  if (declared) return declared;
  const start = text.slice(0, 100_000);
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: '\n', preview: PREVIEW });
    return Math.max(0, ...data.map(score));
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] as string;
}

export function readSeparated(contents: string, file: string, score: HeaderScore): Sheet {
  const text = contents.replace(/\r{0,2}\n|\r/g, '\n');
  const separator = separatorOf(text, score);
  const rows: string[][] = [];
  const lines: number[] = [];
  const numbers: number[] = [];
  let [line, number] = [1, 1];
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0) {
        const message = 'A quoted cell does not end where its closing quote should be.';
        const fix = 'Close the quote, and write a quote inside a cell twice ("").';
        throw new InputError('unreadable', [{ file, line, message, fix }]);
      }
      if (data.some((cell) => cell !== '')) {
        rows.push(data);
        lines.push(line);
        numbers.push(number);
      }
      number++;
      line += data.join('').split('\n').length;
    },
  });
  return { rows, lines, numbers, separator };
}
