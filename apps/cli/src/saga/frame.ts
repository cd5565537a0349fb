// Shares out the terminal's rows among the parts of the screen.
import { clip, flow, hang } from '../terminal/layout.ts';
import { drawMenu } from '../terminal/menu.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { gist, tell, type Note } from './diary.ts';
import type { Page } from './scene.ts';

export interface Frame {
  readonly top: readonly string[];
  readonly page: Page;
  /** The menu's entry, or the first line shown of a page to read. */
  readonly cursor: number;
  readonly news: readonly Note[];
  readonly foot: readonly string[];
}

/** Short of rows, the news and the menu each keep about this many, and a page's text gives way. */
const NEWS_ROWS = 5;
const MENU_ROWS = 5;

/** As many lines as there is room for, ending in an ellipsis if that is not all. */
function fit(lines: readonly string[], room: number, width: number): string[] {
  return lines
    .slice(0, Math.max(0, room))
    .map((line, index) =>
      index === room - 1 && lines.length > room ? clip(`${line}…`, width) : line,
    );
}

/** Returns the lines, and the cursor as far as the page lets it go. */
export function drawFrame(
  terminal: Terminal,
  { top, page, cursor, news, foot }: Frame,
  rows: number,
): { lines: string[]; cursor: number } {
  const { t, colors, width } = terminal;
  const { items = [] } = page;
  const title = page.title ? hang('', colors.bold(page.title), width) : [];
  const text = flow(page.text ?? [], width);
  const told = (notes: readonly Note[]): string[] =>
    notes.length > 0 ? hang('', tell(terminal, notes), width) : [];
  const log = told(news);
  const room = Math.max(2, rows - top.length - title.length - foot.length - 1);
  const around = (middle: readonly string[]): string[] => {
    const spare = room - middle.length;
    const latest = fit(log.length > spare ? told(gist(news)) : log, spare, width);
    // The keys stay on the last rows, so that they do not jump about.
    const gap = Array<string>(Number.isFinite(rows) ? Math.max(0, spare - latest.length) : 0).fill(
      '',
    );
    return [...top, ...title, ...middle, terminal.rule(), ...latest, ...gap, ...foot];
  };

  if (items.length === 0) {
    if (text.length <= room) return { lines: around(text), cursor: 0 };
    const first = Math.min(cursor, text.length - room + 1);
    const shown = text.slice(first, first + room - 1);
    const place = t(
      { en: '↑↓ Space: lines {from}–{to} of {all}', zh: '↑↓ 空格：第{from}–{to}行，共{all}行' },
      { from: first + 1, to: first + shown.length, all: text.length },
    );
    return { lines: around([...shown, colors.dim(clip(place, width))]), cursor: first };
  }

  const at = Math.min(cursor, items.length - 1);
  const free = room - Math.min(log.length, NEWS_ROWS, Math.floor(room / 3));
  const textRoom = Math.max(0, free - Math.min(items.length + 1, MENU_ROWS));
  const shown = fit(text, textRoom, width);
  const menu = drawMenu(terminal, items, at, free - shown.length);
  return { lines: around([...shown, ...menu]), cursor: at };
}
