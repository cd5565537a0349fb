// Shares out the terminal's rows among the parts of the screen.
import { m } from '../messages/index.ts';
import { clip, widest } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';
import { drawMenu } from './menu.ts';
import type { Page } from './page.ts';

export interface Frame<S, A> {
  readonly top: readonly string[];
  readonly page: Page<S, A>;
  /** The menu's entry, or the first line shown of a page to read. */
  readonly cursor: number;
  /** What has just happened, and the same in short for when rows are few. */
  readonly log?: { readonly whole: string; readonly brief: string };
  readonly foot: readonly string[];
}

/** Short of rows, the log and the menu each keep about this many, and a page's text gives way. */
const LOG_ROWS = 5;
const MENU_ROWS = 5;

/** As many lines as there is room for, ending in an ellipsis if that is not all. */
function fit(lines: readonly string[], room: number, width: number): string[] {
  return lines
    .slice(0, Math.max(0, room))
    .map((line, index) =>
      index === room - 1 && lines.length > room ? clip(`${line}…`, width) : line,
    );
}

/** One line of keys, the most useful first. The last, which leads to help and out, is always kept. */
export function drawKeys({ colors, width }: Terminal, all: readonly string[]): string {
  const keys = [...all];
  while (keys.length > 1 && widest([keys.join('  ')]) > width) keys.splice(-2, 1);
  return colors.dim(keys.join('  '));
}

/** Returns the lines, and the cursor as far as the page lets it go. */
export function drawFrame<S, A>(
  terminal: Terminal,
  { top, page, cursor, log, foot }: Frame<S, A>,
  rows: number,
): { lines: string[]; cursor: number } {
  const { t, colors, width } = terminal;
  const { items = [] } = page;
  const wrapped = (words?: string): string[] => terminal.wrap(words || undefined);
  const title = wrapped(page.title && colors.bold(page.title));
  const text = [...(page.picture ?? []), ...terminal.wrap(...(page.text ?? []))];
  const events = wrapped(log?.whole);
  const room = Math.max(2, rows - top.length - title.length - foot.length - 1);
  const around = (middle: readonly string[]): string[] => {
    const spare = room - middle.length;
    const latest = fit(events.length > spare ? wrapped(log?.brief) : events, spare, width);
    // The keys stay on the last rows, so that they do not jump about.
    const gap = Number.isFinite(rows)
      ? Array.from({ length: spare - latest.length }, () => '')
      : [];
    return [...top, ...title, ...middle, terminal.rule(), ...latest, ...gap, ...foot];
  };

  if (items.length === 0) {
    if (text.length <= room) return { lines: around(text), cursor: 0 };
    const first = Math.min(cursor, text.length - room + 1);
    const shown = text.slice(first, first + room - 1);
    const place = t(m.play.scrollPosition, {
      from: first + 1,
      to: first + shown.length,
      all: text.length,
    });
    return { lines: around([...shown, colors.dim(clip(place, width))]), cursor: first };
  }

  const at = Math.min(cursor, items.length - 1);
  const free = room - Math.min(events.length, LOG_ROWS, Math.floor(room / 3));
  const textRoom = Math.max(0, free - Math.min(items.length + 1, MENU_ROWS));
  const shown = fit(text, textRoom, width);
  const menu = drawMenu(terminal, items, at, free - shown.length);
  return { lines: around([...shown, ...menu]), cursor: at };
}
