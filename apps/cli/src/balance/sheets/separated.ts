// CSV and its kin.
import { knownColumns } from '@game/balance/audit';
import { InputError } from '@game/kernel';
import Papa from 'papaparse';
import type { Sheet } from './read.ts';

const SEPARATORS = [',', '\t', ';', '|', '，', '；'];
/** Rows in which to look for the header. */
const PREVIEW = 200;

function encodingsOf(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ['utf-16le'];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ['utf-16be'];
  // With no byte-order mark, UTF-16 shows in the zero byte of every digit.
  const start = bytes.subarray(0, 4096);
  const zeros = (side: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(0) + zeros(1) > start.length / 8)
    return [zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be'];
  // Excel saves in the system's code page: GBK in China, and mostly Windows-1252 elsewhere.
  return ['utf-8', 'gb18030', 'windows-1252'];
}

function decode(bytes: Uint8Array, file: string): string {
  for (const encoding of encodingsOf(bytes)) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  const message = 'It is not text in UTF-8, UTF-16 or GBK.';
  throw new InputError('unreadable', [{ file, message, fix: 'Save it as CSV in UTF-8.' }]);
}

/** Titles and numbers can hold any separator, so the right one is that which finds the header. */
function separatorOf(text: string): string {
  const declared = /^"?sep=([^"\n])"?[,;\t]*\n/i.exec(text)?.[1];
  if (declared) return declared;
  const start = text.slice(0, 100_000);
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: '\n', preview: PREVIEW });
    return Math.max(0, ...data.map(knownColumns));
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] as string;
}

export function readSeparated(bytes: Uint8Array, file: string): Sheet {
  const text = decode(bytes, file).replace(/\r{0,2}\n|\r/g, '\n');
  const rows: string[][] = [];
  const lines: number[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter: separatorOf(text),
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
      }
      line += data.join('').split('\n').length;
    },
  });
  return { rows, lines };
}
