import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

/** Pads by the columns that text takes up, which for Chinese and emoji is not its length. */
export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const space = ' '.repeat(Math.max(0, width - stringWidth(text)));
  return align === 'left' ? text + space : space + text;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

/** `text` after `head`, wrapped to a width. It moves below the head where little room is left beside it. */
export function hang(head: string, text: string, width: number): string[] {
  const wrap = (words: string, room: number): string[] =>
    wrapAnsi(words, room, { hard: true }).split('\n');
  const indent = stringWidth(head);
  if (text === '' || (indent > width / 2 && indent + stringWidth(text) > width)) {
    const first = wrapAnsi(head.trimEnd(), width, { hard: true, trim: false }).split('\n');
    return text === '' ? first : [...first, ...hang('    ', text, width)];
  }
  return wrap(text, width - indent).map(
    (line, index) => (index === 0 ? head : ' '.repeat(indent)) + line,
  );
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

export function bar(value: number, most: number, width: number): [filled: string, empty: string] {
  const filled = value <= 0 ? 0 : Math.max(1, Math.round((width * value) / most));
  return ['█'.repeat(filled), '░'.repeat(width - filled)];
}
