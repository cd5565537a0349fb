// A diff as a pull request's comment, in GitHub's Markdown.
import type { Language } from '@game/kernel';
import { translator, type Translate } from '@game/kernel/engine';
import type { Diff } from '../diff/result.ts';
import { m } from '../messages/index.ts';
import { summarizeDiff } from './diff.ts';
import { hasMoved } from './diff-rows.ts';
import { headlinesOf, rowOf, type Figure, type Listing } from './summary.ts';

/** GitHub refuses a comment of over 65,536 characters. Counting bytes is on the safe side of that. */
const MOST_BYTES = 60_000;
const MOST_UNFOLDED = 12;
const LONGEST_ESCAPED = 800;

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** GitHub makes no link, mention or emoji in code. Marks that could end a code span or a cell go as entities. */
function asCode(text: string): string {
  if (!/[`|\\<>[\]@&]|:\/\/|^\s|\s$/.test(text)) return `\`${text}\``;
  const entities = text.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  // An email address is found after entities are read, but not across a word joiner.
  const safe = entities.replaceAll('&#64;', '&#64;&#8288;');
  const short = safe.slice(0, LONGEST_ESCAPED).replace(/&#?\d*$/, '');
  return `<code>${short}${short === safe ? '' : '…'}</code>`;
}

const lineOf = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`;

/** With as many of its rows as fit in `room` bytes. */
function tableOf(t: Translate, table: Listing, isFolded: boolean, room: number): string {
  const { title, heads, rows } = table;
  const write = (body: string, count: number): string => {
    const rest = count > 0 ? `\n${t(m.diff.moreRows, { count })}\n` : '';
    const text = `${lineOf(heads)}${lineOf(heads.map(() => '---'))}${body}${rest}`;
    return isFolded
      ? `<details><summary>${title} (${rows.length})</summary>\n\n${text}\n</details>\n\n`
      : `#### ${title}\n\n${text}\n`;
  };
  let left = room - bytesOf(write('', rows.length));
  const lines = rows.map(lineOf).filter((line) => (left -= bytesOf(line)) >= 0);
  return write(lines.join(''), rows.length - lines.length);
}

export function diffAsMarkdown(diff: Diff, language: Language): string {
  const t = translator(language);
  const summary = summarizeDiff(diff, language, { quote: asCode });
  const [changes, skipped] = summary.listings ?? [];
  const [targets] = summary.sections ?? [];
  const targetsThat = (title: string, moved: boolean): Listing | undefined => {
    const isIn = (_: Figure, at: number): boolean => {
      const target = diff.targets[at];
      return target !== undefined && hasMoved(target) === moved;
    };
    return targets && { ...targets, title, rows: targets.figures.filter(isIn).map(rowOf) };
  };
  const rates = { ...summary, title: t(m.diff.winRate), rows: summary.figures.map(rowOf) };
  const shown = [changes, rates, targetsThat(t(m.diff.movedTargets), true)];
  const tables = [...shown, targetsThat(t(m.diff.otherTargets), false), skipped].flatMap((table) =>
    table?.rows.length ? table : [],
  );

  const verdict = [...headlinesOf(summary), ...summary.warnings].map((line) => `- ${line}\n`);
  const head = `### ${summary.title}\n\n${verdict.join('')}\n`;
  const foot = (targets ?? summary).footnotes.join('\n\n');
  // The short tables are written first, so that the room they leave goes to the long ones.
  let room = MOST_BYTES - bytesOf(head + foot);
  const written = new Map<Listing, string>();
  for (const table of tables.toSorted((a, b) => a.rows.length - b.rows.length)) {
    const isFolded = !shown.includes(table) || table.rows.length > MOST_UNFOLDED;
    const text = tableOf(t, table, isFolded, room / (tables.length - written.size));
    written.set(table, text);
    room -= bytesOf(text);
  }
  return (head + tables.map((table) => written.get(table)).join('') + foot).trimEnd();
}
