// What a cell holds, however a spreadsheet or a person wrote it.
import { LANGUAGES, localize } from '@game/kernel';
import { refuse, shown } from '../arguments.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { squeezed } from './headings.ts';

export type DecimalMark = 'point' | 'comma';

const BLANK = /^([-–—_/\\:]*|n\/?a|null|none|nil|无)$/i;
/** A formula, or an error value in any spreadsheet's language: #REF!, #NV, Err:502. */
const UNCOMPUTED = /^(=[^=]|#[\p{Lu}¡¿][^\s\p{Ll}]*$|Err:\d)/u;
const GROUPED_OR_PLAIN = {
  point: /^[+-]?(\d+|[1-9]\d{0,2}([, '’_]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?(e[+-]?\d+)?$/i,
  comma: /^[+-]?(\d+|[1-9]\d{0,2}([. '’_]\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

/** Spreadsheets keep a number as text by writing it as '84 or ="84". */
export function textOf(cell: unknown): string {
  return String(cell ?? '')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^'|^="(.*)"$/, '$1')
    .replace('−', '-');
}

export function isBlank(cell: unknown): boolean {
  return BLANK.test(textOf(cell));
}

function readAs(mark: DecimalMark, text: string): number | undefined {
  if (text.length > 40 || !GROUPED_OR_PLAIN[mark].test(text)) return undefined;
  const bare = text.replace(mark === 'point' ? /[, '’_]/g : /[. '’_]/g, '').replace(',', '.');
  return Number.isFinite(Number(bare)) ? Number(bare) : undefined;
}

export function isNumber(cell: unknown): boolean {
  const text = textOf(cell);
  return (readAs('point', text) ?? readAs('comma', text)) !== undefined;
}

/** Whether a number was meant to stand here, even if the spreadsheet failed to work it out. */
export function isFigure(cell: unknown): boolean {
  return isNumber(cell) || UNCOMPUTED.test(textOf(cell));
}

/** The marks that some cell, such as 12,5 or 1,234,567, can only be read with. */
export function marksIn(cells: readonly unknown[]): DecimalMark[] {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    if (typeof cell !== 'string') continue;
    const [point, comma] = [readAs('point', textOf(cell)), readAs('comma', textOf(cell))];
    if (point !== undefined && comma === undefined) marks.add('point');
    if (comma !== undefined && point === undefined) marks.add('comma');
  }
  return [...marks];
}

/** `marks` are the decimal marks that the sheet is known to use, and `howToSay` is how a user names one. */
export function numberIn(
  cell: unknown,
  marks: readonly DecimalMark[],
  howToSay = '--decimal point or --decimal comma',
): number {
  if (typeof cell === 'number' && Number.isFinite(cell)) return cell;
  if (typeof cell === 'object') refuse('It holds a date.', 'Format the cell as a number.');
  const text = textOf(cell);
  if (text.startsWith('='))
    refuse(
      'It holds a formula with no saved result.',
      'Open the file in a spreadsheet and save it.',
    );
  const readings = { point: readAs('point', text), comma: readAs('comma', text) };
  const { point, comma } = readings;
  if (point === undefined || comma === undefined || point === comma)
    return (
      point ?? comma ?? refuse(`${shown(text)} is not a number.`, 'Write one, or leave it blank.')
    );
  if (marks.length === 1) return readings[marks[0] as DecimalMark] as number;
  // Games mostly have whole numbers, so with nothing to say otherwise 1,050 is a thousand and fifty.
  if (marks.length === 0 && text.includes(',')) return point;
  return refuse(
    `${shown(text)} could be ${point} or ${comma}.`,
    `Remove the thousands separator, or name the decimal mark: ${howToSay}.`,
  );
}

/** Without the words in "Lv. 5" or "5级". */
export function bareLevel(cell: unknown): unknown {
  if (typeof cell !== 'string') return cell;
  return textOf(cell).replace(/^(level|lvl?|l|等级|第)[. ]*(?=\d)|(?<=\d) ?级$/gi, '');
}

const TYPE_SPELLINGS: Readonly<Record<string, string>> = {
  normal: 'common regular 普通 普通怪 小怪',
  elite: '精英 精英怪',
  miniboss: '小首领 小boss 迷你boss 小头目',
  boss: '首领 头目 大boss',
};

export interface TypeReader {
  /** The ID, from itself, its name in either language or a usual word for it. */
  read(cell: unknown): string;
  /** Whether an enemy type was meant, as against a species or a class. "Raid boss", "elit" and #N/A count. */
  isMeant(cell: unknown): boolean;
}

export function typeReader({ enemyTypes }: RuleSet): TypeReader {
  const ids = Object.keys(enemyTypes);
  const spelt = (words: (id: string) => readonly string[]): [string, string][] =>
    ids.flatMap((id) => words(id).map((word): [string, string] => [squeezed(word), id]));
  // Later entries win, so that a rule set's own words come before the usual ones.
  const types = new Map([
    ...spelt(
      (id) => (Object.hasOwn(TYPE_SPELLINGS, id) ? TYPE_SPELLINGS[id] : id)?.split(' ') ?? [],
    ),
    ...spelt((id) => LANGUAGES.map((language) => localize(enemyTypes[id]?.name ?? id, language))),
    ...spelt((id) => [id]),
  ]);
  const find = (text: string): string | undefined =>
    ids.includes(text) ? text : types.get(squeezed(text));
  return {
    read(cell) {
      const text = textOf(cell);
      if (isBlank(cell)) refuse('The type is blank.', `Write one of: ${ids.join(', ')}.`);
      return (
        find(text) ??
        refuse(
          `There is no enemy type ${shown(text)}.`,
          `The known ones are: ${ids.join(', ')}. If the column means something else, rename it.`,
        )
      );
    },
    isMeant(cell) {
      const text = textOf(cell);
      const word = squeezed(text);
      const resembles = (known: string): boolean =>
        Math.min(word.length, known.length) > 2 && (word.includes(known) || known.startsWith(word));
      return find(text) !== undefined || [...types.keys()].some(resembles) || UNCOMPUTED.test(text);
    },
  };
}
