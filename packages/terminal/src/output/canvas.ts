import { widest } from './layout.ts';

type Paint = (text: string) => string;
type Point = readonly [x: number, y: number];

const BLANK_BRAILLE = 0x2800;
/** The bit of each of a Braille character's dots, by column and then by row. */
const DOT_BITS = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
];

interface Cell {
  dots: number;
  text?: string;
  paint: Paint;
}

/** A grid of characters with lines at any angle, which are drawn in Braille's two by four dots. */
export class Canvas {
  private readonly rows: Cell[][];

  constructor(width: number, height: number) {
    this.rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, (): Cell => ({ dots: 0, paint: String })),
    );
  }

  /** From the left edge of one cell to the right edge of another. What falls outside is left out. */
  line([fromX, fromY]: Point, [toX, toY]: Point, paint: Paint): void {
    const [across, down] = [2 * (toX - fromX) + 1, 4 * (toY - fromY)];
    const steps = Math.max(across, Math.abs(down));
    for (let step = 0; step <= steps; step++) {
      const x = 2 * fromX + Math.round((across * step) / steps);
      const y = 4 * fromY + 1 + Math.round((down * step) / steps);
      const cell = this.rows[y >> 2]?.[x >> 1];
      if (!cell) continue;
      cell.dots |= DOT_BITS[x & 1]?.[y & 3] ?? 0;
      cell.paint = paint;
    }
  }

  /** Text covers lines, and is left out unless all of it fits. */
  write([x, y]: Point, text: string, paint: Paint): void {
    const size = widest([text]);
    const cells = x < 0 ? [] : (this.rows[y]?.slice(x, x + size) ?? []);
    if (cells.length < size) return;
    for (const [index, cell] of cells.entries())
      Object.assign(cell, { text: index === 0 ? text : '', paint });
  }

  lines(): string[] {
    const show = ({ dots, text, paint }: Cell): string => {
      if (text !== undefined) return text && paint(text);
      return dots > 0 ? paint(String.fromCodePoint(BLANK_BRAILLE + dots)) : ' ';
    };
    return this.rows.map((row) => row.map(show).join('').trimEnd());
  }
}
