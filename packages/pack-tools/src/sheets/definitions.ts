// Turns a pack's `sheets` into definitions.
import { bareName, Document, InputError, isRecord, LIMITS, refuse } from '@game/kernel';
import type { LoadedGame, Problem } from '@game/kernel';
import { field, formsOf, locate, readInput, sheetsField } from '@game/kernel/engine';
import type { JsonSchema, Origin, SheetEntry } from '@game/kernel/engine';
import type { Decode } from './read.ts';
import { plainWord } from './sheet.ts';
import { readTable } from './table.ts';
import { headingsIn, RowFiller, type Filled } from './template.ts';

type Key = string | number;

export interface SheetSource {
  /** Throws an `InputError`. `at` is where the pack names it. */
  read(file: string, at: Origin): { readonly bytes: Uint8Array; readonly name: string };
  readonly decode?: Decode;
}

interface Made {
  readonly entry: number;
  readonly file: string;
  readonly row: string;
  readonly filled: Filled;
}

const ID = /^[\p{L}\p{N}_][\p{L}\p{N}_+-]*$/u;

/** `Deep Strike` is no ID, and nor is a name meant to be one as it stands. */
function tidyId({ value: data, parts }: Filled, { each }: SheetEntry): void {
  const id = parts?.get('id');
  if (typeof id?.value !== 'string' || !isRecord(data)) return;
  const isName = headingsIn(each.name)
    .map(plainWord)
    .includes(plainWord(headingsIn(each.id)[0]));
  const words = id.value
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}+]+/gu);
  data.id = (isName || !ID.test(id.value)) && words ? words.join('_') : id.value;
  (parts as Map<Key, Filled>).set('id', { value: data.id, cell: id.cell });
}

/** Gives a definition the fields in which the row's upgraded form differs, if any. */
function addUpgrade(base: Filled, upgraded: Filled): void {
  const parts = base.parts as Map<Key, Filled>;
  const changed = [...(upgraded.parts ?? [])].filter(
    ([key, { value }]) =>
      key !== 'id' && JSON.stringify(value) !== JSON.stringify(parts.get(key)?.value),
  );
  if (changed.length === 0) return;
  const upgrade = Object.fromEntries(changed.map(([key, { value }]) => [key, value]));
  Object.assign(base.value as object, { upgrade });
  parts.set('upgrade', { value: upgrade, parts: new Map(changed) });
}

/** `Sea Legs` in a cell names the definition `sea_legs`. */
function respell(filled: Filled, spellingOf: (name: string) => string): void {
  for (const [key, part] of filled.parts ?? []) {
    if (part.value === undefined) continue;
    if (part.isName)
      Object.assign(filled.value as object, { [key]: spellingOf(part.value as string) });
    else respell(part, spellingOf);
  }
}

function spellings(
  body: object,
  { content }: Pick<LoadedGame, 'content'>,
): (name: string) => string {
  const own = Object.values(body)
    .flat()
    .flatMap((each: unknown) => (isRecord(each) && typeof each.id === 'string' ? each.id : []));
  const loaded = content.definitions.flatMap(({ id }) => [id, bareName(id)]);
  const loose = (name: string): string => plainWord(name).replace(/['’]/g, '');
  const exact = new Set([...own, ...loaded]);
  const byWord = new Map([...loaded, ...own].map((name) => [loose(name), name]));
  return (name) => (exact.has(name) ? name : (byWord.get(loose(name)) ?? name));
}

function originIn(made: Made, path: readonly Key[], document: Document): Origin {
  let [filled, cell] = [made.filled, made.row];
  for (const [depth, key] of path.entries()) {
    const part = filled.parts?.get(key);
    if (!part) break;
    if (part.template)
      return locate(document, [
        'sheets',
        made.entry,
        'each',
        ...part.template,
        ...path.slice(depth + 1),
      ]);
    [filled, cell] = [part, part.cell ?? cell];
  }
  return { file: made.file, path: cell };
}

/** The pack with a definition for each row, after those that it lists itself. Throws an `InputError`. */
export function expandSheets(
  document: Document,
  source: SheetSource,
  game: Pick<LoadedGame, 'content'>,
): Document {
  const { sheets, ...body } = document.data as Record<string, unknown>;
  const root: JsonSchema =
    game.content.schema?.() ??
    refuse(
      'This game has no schema to read sheets by.',
      'Load its packs with loadPacks.',
      document.file,
    );
  const sections = root.properties?.sheets?.items?.properties?.section?.enum as string[];
  const listed = sheetsField(sections);
  const entries = readInput(
    field.map(field.json(), (_data, place) => listed.read(sheets, place.at('sheets'))),
    document,
  );
  const problems: Problem[] = [];
  const made = new Map<string, Made>();
  entries.forEach((entry, index) => {
    const { section, each, worksheet, decimal, upgrades } = entry;
    const at = (key: string): Origin => locate(document, ['sheets', index, key]);
    const headings = headingsIn(each);
    if (headingsIn(each.id).length === 0) {
      const fix = 'Add one such as "id: $name".';
      problems.push({ ...at('each'), message: 'Each row needs an ID of its own.', fix });
      return;
    }
    const schema = root.properties?.[section]?.items ?? {};
    const unnamed = formsOf(schema, root)[0]?.required?.filter((key) => !(key in each)) ?? [];
    for (const key of unnamed) {
      const fix = `Say which column has it, as in "${key}: $heading".`;
      problems.push({ ...at('each'), message: `Each row needs "${key}".`, fix });
    }
    const { bytes, name: file } = source.read(entry.file, at('file'));
    const { decode } = source;
    const { rows, marks } = readTable({ bytes, file, headings, worksheet, decimal, decode });
    if (rows.length > LIMITS.definitionsPerPack)
      refuse(`It has more than ${LIMITS.definitionsPerPack} rows.`, 'Split it.', file);
    const written = body[section] ?? [];
    // The loader says what is wrong with a section that is no list.
    if (!Array.isArray(written)) return;
    const list: unknown[] = (body[section] = [...written]);
    for (const row of rows) {
      const filler = new RowFiller(root, file, row, marks);
      const filled = filler.definition(each, schema);
      problems.push(...filler.problems);
      if (upgrades && filler.problems.length === 0) {
        const upgraded = new RowFiller(
          root,
          file,
          { ...row, cell: (heading) => row.cell(heading, upgrades) },
          marks,
        );
        addUpgrade(filled, upgraded.definition(each, schema));
        problems.push(...upgraded.problems);
      }
      tidyId(filled, entry);
      made.set(`${section} ${list.push(filled.value) - 1}`, {
        entry: index,
        file,
        row: row.name,
        filled,
      });
    }
  });
  if (problems.length > 0) throw new InputError('invalid', problems);
  const spellingOf = spellings(body, game);
  for (const { filled } of made.values()) respell(filled, spellingOf);
  return new Document(body, document.file, document.lineOf, document.unread, (path) => {
    const found = made.get(path.slice(0, 2).join(' '));
    return found && originIn(found, path.slice(2), document);
  });
}
