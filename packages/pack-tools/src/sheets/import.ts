// The numbers that were changed in an exported sheet.
import { isBlank, isFigure, numberIn, type DecimalMark } from '@game/balance/audit';
import { didYouMean, InputError, refuse, type LoadedGame, type Problem } from '@game/kernel';
import { definitionParameters, type Edit } from '@game/lab';
import { isEmpty, marksOf, wordsIn } from './cells.ts';
import { KEY_COLUMNS } from './export.ts';
import { readSheets, type Decode } from './read.ts';
import { cellName, headerOf, plainWord, type HeaderScore, type Sheet } from './sheet.ts';

export interface ImportedNumbers {
  /** The game that the sheet was exported from, if it still says. */
  readonly game: string | undefined;
  /** Each number that differs from the game's, after any edits `made`, with its cell. Throws an `InputError`. */
  editsFor(game: LoadedGame, made?: readonly Edit[]): (Edit & { readonly cell: string })[];
}

interface Options {
  readonly decode?: Decode;
  readonly decimal?: DecimalMark;
}

const score: HeaderScore = (row) =>
  Number(['section', 'id'].every((key) => row.map(plainWord).includes(key)));

/** A spreadsheet keeps 15 digits, and writes fewer to CSV. */
const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= Math.abs(a) * 1e-9;

/** A cell that can be read as the present number has not been changed. */
function numberOf(cell: unknown, from: number, marks: readonly DecimalMark[]): number {
  const readings = isFigure(cell)
    ? (['point', 'comma'] as const).map((mark) => numberIn(cell, [mark]))
    : [];
  return marks.length !== 1 && readings.some((each) => isSame(from, each))
    ? from
    : numberIn(cell, marks);
}

function editsIn(
  sheet: Sheet,
  game: LoadedGame,
  made: readonly Edit[],
  decimal: Options['decimal'],
  report: (problem: Problem) => void,
): ReturnType<ImportedNumbers['editsFor']> {
  const top = headerOf(sheet, score);
  const header = (sheet.rows[top] ?? []).map(plainWord);
  const marks = decimal ? [decimal] : marksOf(sheet, sheet.rows.slice(top + 1).flat());
  const { definitions } = game.content;
  const known = new Map(definitions.map((each) => [`${plainWord(each.section)} ${each.id}`, each]));
  // Any other column is the user's own.
  const paths = new Set(
    definitions.flatMap(({ id, section }) =>
      definitionParameters(game, id, section).map(({ path }) => plainWord(path)),
    ),
  );
  const idColumn = header.indexOf('id');
  return sheet.rows.flatMap((cells, row) => {
    const columns = [...header.keys()].filter(
      (at) =>
        paths.has(header[at] as string) &&
        !KEY_COLUMNS.some((key) => key === header[at]) &&
        !isBlank(cells[at]),
    );
    if (row <= top || score(cells) > 0 || columns.length === 0) return [];
    const id = wordsIn(cells[idColumn]);
    const found = known.get(`${plainWord(cells[header.indexOf('section')])} ${id}`);
    if (!found) {
      const message = isEmpty(id)
        ? 'The row has numbers and no ID.'
        : `Its section has no "${id}".`;
      report({
        path: cellName(sheet, row, idColumn),
        message,
        fix:
          id &&
          didYouMean(
            id,
            definitions.map((each) => each.id),
          ),
      });
      return [];
    }
    const numbers = definitionParameters(game, found.id, found.section);
    return columns.flatMap((column) => {
      const cell = cellName(sheet, row, column);
      try {
        const number =
          numbers.find(({ path }) => plainWord(path) === header[column]) ??
          refuse(`${id} has no such number.`, 'Leave the cell blank, and add the field in a pack.');
        const now = made.find(({ name }) => name === number.name)?.to ?? number.from;
        const to = numberOf(cells[column], now, marks);
        return isSame(now, to) ? [] : { ...number, to, cell };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const problem of error.problems) report({ ...problem, path: cell });
        return [];
      }
    });
  });
}

/** Reads a file of `exportNumbers` after it has been edited. A blank cell and a deleted row change nothing. */
export function importNumbers(
  bytes: Uint8Array,
  file: string,
  { decode, decimal }: Options = {},
): ImportedNumbers {
  const sheets = readSheets(bytes, file, { decode, score }).filter(
    (sheet) => headerOf(sheet, score) >= 0,
  );
  const [first] = sheets;
  if (!first)
    refuse('It has no columns "section" and "id".', 'Edit a file that was exported.', file);
  const top = headerOf(first, score);
  const column = first.rows[top]?.map(plainWord).indexOf('game') ?? -1;
  return {
    game: first.rows
      .slice(top + 1)
      .map((cells) => plainWord(cells[column]))
      .find(Boolean),
    editsFor(game, made = []) {
      const problems: Problem[] = [];
      const edits = sheets.flatMap((sheet) =>
        editsIn(sheet, game, made, decimal, (problem) => problems.push({ ...problem, file })),
      );
      const byName = new Map(edits.map((edit) => [edit.name, edit]));
      for (const { name, to, cell } of edits) {
        const other = byName.get(name);
        if (other && other.to !== to)
          problems.push({
            file,
            path: cell,
            message: `${other.cell} sets the same number.`,
            fix: 'Keep one row.',
          });
      }
      if (problems.length > 0) throw new InputError('invalid', problems);
      return [...byName.values()];
    },
  };
}
