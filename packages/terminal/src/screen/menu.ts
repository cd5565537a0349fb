import { clip, flow, hang, pad, widest, type Paragraph } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';

export interface MenuEntry {
  readonly label: string;
  /** For a menu whose entries have numbers of their own. The default is its place, from 1. */
  readonly key?: string;
  readonly text?: string;
  readonly dimmed?: boolean;
  /** Paragraphs that open below it while the cursor is on it. */
  readonly more?: readonly Paragraph[];
}

/** The key that picks an entry. */
export function keyAt({ key }: MenuEntry, index: number): string {
  return key ?? (index < 10 ? String((index + 1) % 10) : ' ');
}

/**
 * A numbered menu in at most `room` lines. Short of room, entries away from the cursor are cut to a
 * line each, and then the list scrolls, with arrows where there is more.
 */
export function drawMenu(
  { colors, width }: Terminal,
  entries: readonly MenuEntry[],
  cursor: number,
  room: number,
): string[] {
  // One long label must not push every other entry's text off the line.
  const labels = entries
    .map(({ label }) => label)
    .filter((label) => widest([label]) + 6 <= width / 2);
  const labelWidth = widest(labels);
  const draw = (index: number, brief: boolean, arrow = ' '): string[] => {
    const entry = entries[index] as MenuEntry;
    const { label, text = '', dimmed, more = [] } = entry;
    const here = index === cursor;
    const mark = `${here ? colors.bold('›') : arrow}${dimmed ? '×' : ' '}${keyAt(entry, index)} `;
    const head = `${mark}${pad(label, labelWidth)}  `;
    const lines =
      brief && !here
        ? [clip((head + text).trimEnd(), width)]
        : text
          ? hang(head, text, width)
          : hang(mark, label, width);
    return [
      ...lines.map((line) => (dimmed ? colors.dim(line) : line)),
      ...(here ? flow(more, width, '    ') : []),
    ];
  };
  const whole = entries.flatMap((_, index) => draw(index, false));
  if (whole.length <= Math.max(0, room)) return whole;

  const others = Math.max(0, room - draw(cursor, true).length);
  const first = Math.max(0, Math.min(cursor - (others >> 1), entries.length - 1 - others));
  const last = Math.min(entries.length - 1, first + others);
  const arrowAt = (index: number): string =>
    index === first && first > 0 ? '↑' : index === last && last < entries.length - 1 ? '↓' : ' ';
  return Array.from({ length: last - first + 1 }, (_, step) => first + step)
    .flatMap((index) => draw(index, true, arrowAt(index)))
    .slice(0, Math.max(1, room));
}
