// Every number of a game's definitions, as a sheet to edit.
import {
  DEFAULTS_PACK,
  localize,
  printable,
  type Language,
  type LoadedGame,
  type Text,
} from '@game/kernel';
import { definitionParameters, type Edit } from '@game/lab';
import Papa from 'papaparse';

/** The columns that say whose numbers a row holds. The others are headed by their paths. */
export const KEY_COLUMNS = ['game', 'section', 'id', 'name'] as const;

export interface ExportRequest {
  readonly format: 'csv' | 'xlsx';
  readonly language?: Language;
  /** By default, all. */
  readonly sections?: readonly string[];
  /** Numbers to write in place of the game's. */
  readonly edits?: readonly Edit[];
}

type Cell = string | number | null;

interface Entry {
  readonly keys: readonly string[];
  readonly numbers: ReadonlyMap<string, number>;
}

function tableOf(entries: readonly Entry[]): Cell[][] {
  const paths = [...new Set(entries.flatMap(({ numbers }) => [...numbers.keys()]))];
  const depth = (path: string): number => path.split('.').length;
  paths.sort((a, b) => depth(a) - depth(b) || a.localeCompare(b, 'en', { numeric: true }));
  return [
    [...KEY_COLUMNS, ...paths],
    ...entries.map(({ keys, numbers }) => [
      ...keys,
      ...paths.map((path) => numbers.get(path) ?? null),
    ]),
  ];
}

/** A CSV file of one table, or a workbook with a worksheet for each section. No text becomes a formula. */
export async function exportNumbers(
  game: LoadedGame,
  { format, language = 'en', sections, edits = [] }: ExportRequest,
): Promise<Uint8Array<ArrayBuffer>> {
  const edited = new Map(edits.map(({ name, to }) => [name, to]));
  const bySection = new Map<string, Entry[]>();
  for (const definition of game.content.definitions) {
    const { id, section, name = '' } = definition as typeof definition & { name?: Text };
    if (definition.pack === DEFAULTS_PACK || (sections && !sections.includes(section))) continue;
    const numbers = new Map(
      definitionParameters(game, id, section).map((each) => [
        each.path,
        edited.get(each.name) ?? each.from,
      ]),
    );
    const entries = bySection.get(section) ?? [];
    entries.push({
      keys: [game.engine.game, section, id, printable(localize(name, language))],
      numbers,
    });
    if (numbers.size > 0) bySection.set(section, entries);
    else entries.pop();
  }
  if (format === 'csv') {
    // The library's own pattern lets a text of several lines through.
    const text = Papa.unparse(tableOf([...bySection.values()].flat()), {
      escapeFormulae: /^\s*[=+\-@]|^[\t\r]/,
    });
    // Excel reads UTF-8 only after a byte-order mark.
    return new TextEncoder().encode(`\ufeff${text}\r\n`);
  }
  const { default: writeWorkbook } = await import('write-excel-file/universal');
  const sheets = (bySection.size > 0 ? [...bySection] : [['numbers', []] as const]).map(
    ([section, entries]) => {
      const [head = [], ...rows] = tableOf(entries);
      return {
        sheet: section.slice(0, 31),
        data: [
          head.map((value) => ({ value: String(value), fontWeight: 'bold' as const })),
          ...rows,
        ],
        columns: head.map((value) => ({
          width: value === 'id' || value === 'name' ? 26 : Math.max(10, String(value).length + 2),
        })),
        stickyRowsCount: 1,
        stickyColumnsCount: KEY_COLUMNS.length,
      };
    },
  );
  return new Uint8Array(await (await writeWorkbook(sheets).toBlob()).arrayBuffer());
}
