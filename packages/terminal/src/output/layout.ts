import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

const CLOSING = /^[，。、；：！？）」”]/;

/** Pads by the columns that text takes up, which for Chinese and emoji is not its length. */
export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const space = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return align === 'left' ? text + space : space + text;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

/** Chinese breaks anywhere but before closing punctuation, which a slightly shorter line avoids. */
function wrap(words: string, room: number): string[] {
  const at = (width: number): string[] => wrapAnsi(words, width, { hard: true }).split('\n');
  for (let width = room; width > Math.max(0, room - 8); width -= 2) {
    const lines = at(width);
    if (!lines.slice(1).some((line) => CLOSING.test(stripVTControlCharacters(line)))) return lines;
  }
  return at(room);
}

/** `text` after `head`, wrapped to a width. It moves below the head where little room is left beside it. */
export function hang(head: string, text: string, width: number): string[] {
  const indent = stringWidth(head);
  if (text === '' || (indent > width / 2 && indent + stringWidth(text) > width)) {
    const first = wrapAnsi(head.trimEnd(), width, { hard: true, trim: false }).split('\n');
    return text === '' ? first : [...first, ...hang('    ', text, width)];
  }
  return wrap(text, width - indent).map(
    (line, index) => (index === 0 ? head : ' '.repeat(indent)) + line,
  );
}

/** Words to wrap, or a head and the words that hang from it. `false` and `undefined` are left out. */
export type Paragraph = string | readonly [head: string, text: string] | false | undefined;

export function indented(
  paragraphs: readonly Paragraph[],
  indent = '  ',
): (readonly [head: string, text: string])[] {
  return paragraphs.flatMap((each) => {
    if (typeof each === 'string') return [[indent, each]];
    return each ? [[indent + each[0], each[1]]] : [];
  });
}

export function flow(paragraphs: readonly Paragraph[], width: number, indent = ''): string[] {
  return indented(paragraphs, indent).flatMap(([head, text]) => hang(head, text, width));
}

/** One line, cut short with an ellipsis if it is too wide. */
export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  // As one word, or a long run of Chinese after a space would be moved to the next line whole.
  const word = text.replaceAll(' ', '\u00a0');
  const [first = ''] = wrapAnsi(word, width - 1, { hard: true, trim: false }).split('\n');
  return `${first.replaceAll('\u00a0', ' ')}…`;
}

/** Rows in columns. The last column wraps, unless `numeric` right-aligns all but the first. */
export function table(
  rows: readonly (readonly string[])[],
  width: number,
  numeric = false,
): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widest(rows.map((row) => row[column] ?? '')));
  return rows.flatMap((row) => {
    const cells = row.map((cell, column) =>
      pad(cell, widths[column] ?? 0, numeric && column > 0 ? 'right' : 'left'),
    );
    return numeric
      ? [cells.join('  ')]
      : hang(`${cells.slice(0, -1).join('  ')}  `, row.at(-1) ?? '', width);
  });
}

export function dotted(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
