// What a cell stands for, given the forms that its field takes.
import { isBlank, isFigure, marksIn, numberIn, type DecimalMark } from '@game/balance/audit';
import { refuse } from '@game/kernel';
import type { JsonSchema } from '@game/kernel/engine';
import { plainWord, type Sheet } from './sheet.ts';

const YES = new Set(['true', 'yes', 'y', 'x', '1', '✓', '✔', 'wahr', 'vrai', 'verdadero', '是']);
const NO = new Set(['false', 'no', 'n', '0', 'falsch', 'faux', 'falso', '否']);

const HOW_TO_SAY_DECIMAL = '"decimal: point" or "decimal: comma" in the entry of "sheets"';

/** A cell as words. What it says is kept, but for the space round it and a spreadsheet's marks for text. */
export function wordsIn(cell: unknown): string {
  if (cell instanceof Date) refuse('It holds a date.', 'Format the cell as text.');
  return String(cell ?? '')
    .normalize()
    .replace(/^[\s\u200b\ufeff]+|[\s\u200b\ufeff]+$/g, '')
    .replace(/^'(?=[=+@\d-])|^="(.*)"$/, '$1');
}

/** Whether a cell says nothing, even as a text. */
export const isEmpty = (cell: unknown): boolean =>
  !(cell instanceof Date) && /^[-–—]*$/.test(wordsIn(cell));

/** The decimal marks that a sheet may be using. Semicolons suggest a comma, so `1,250` is then in doubt. */
export function marksOf({ separator }: Sheet, cells: readonly unknown[]): DecimalMark[] {
  const marks = marksIn(cells);
  return marks.length === 0 && separator === ';' ? ['point', 'comma'] : marks;
}

/** In a sheet that may use either mark, `1.200` is not in doubt where only a whole number will do. */
function figureIn(cell: unknown, marks: readonly DecimalMark[], isWhole: boolean): number {
  const readings =
    isWhole && marks.length > 1 ? [numberIn(cell, ['point']), numberIn(cell, ['comma'])] : [];
  const [whole, other] = readings.filter(Number.isInteger);
  return whole !== undefined && other === undefined
    ? whole
    : numberIn(cell, marks, HOW_TO_SAY_DECIMAL);
}

export function keywordIn(cell: unknown, forms: readonly JsonSchema[]): unknown {
  const word = plainWord(cell);
  return forms
    .flatMap((form) => form.enum ?? form.const ?? [])
    .find((each) => typeof each === 'string' && plainWord(each) === word);
}

/** Nothing for a blank cell. Throws an `InputError` that does not name the cell. */
export function valueOfCell(
  cell: unknown,
  forms: readonly JsonSchema[],
  marks: readonly DecimalMark[],
): unknown {
  const takes = (...types: unknown[]): boolean => forms.some(({ type }) => types.includes(type));
  const isFree = forms.length === 0 || forms.some((form) => Object.keys(form).length === 0);
  const keyword = keywordIn(cell, forms);
  if (keyword !== undefined) return keyword;
  if (isBlank(cell)) return undefined;
  const takesNumber = isFree || takes('number', 'integer');
  if (takesNumber && (isFigure(cell) || cell instanceof Date))
    return figureIn(cell, marks, !isFree && !takes('number'));
  const words = wordsIn(cell);
  if (takesNumber && /^[+-]?[\d.,\s]+%$/.test(words))
    refuse(
      `"${words}" could be a share or a number of percent.`,
      'Write 15% as 15 if the field is in percent, and otherwise as 0.15.',
    );
  const word = plainWord(words);
  if (takes('boolean') && (YES.has(word) || NO.has(word))) return YES.has(word);
  if (takes('string')) return words;
  if (isFree) return word === 'true' || word === 'false' ? word === 'true' : words;
  if (takes('boolean')) refuse(`"${words}" is neither yes nor no.`, 'Write yes or no.');
  return takesNumber ? numberIn(cell, marks, HOW_TO_SAY_DECIMAL) : words;
}
