// The `sheets` entry that a sheet's headings suggest.
import { headingOf } from '@game/balance/audit';
import { PACK_FORMAT, refuse, type LoadedGame } from '@game/kernel';
import { formsOf, type JsonSchema } from '@game/kernel/engine';
import { toYaml } from '../scaffold/notation.ts';
import { readSheets, type Decode } from './read.ts';
import { headerOf, plainWord, type HeaderScore } from './sheet.ts';

const isHeading = (cell: unknown): cell is string =>
  typeof cell === 'string' && cell.length < 40 && /^\s*\p{L}/u.test(cell);

/** A header has words in each cell, and more cells than a title. */
const score: HeaderScore = (row) =>
  row.every((cell) => isHeading(cell) || !cell) ? row.filter(isHeading).length : 0;

/** The effect that takes only a number, and is named like a heading. */
function effectFor(heading: string, root: JsonSchema): object | undefined {
  for (const { properties = {} } of formsOf(root.definitions?.Effect ?? {}, root)) {
    const type = properties.type?.const;
    const size = ['amount', 'count'].find((key) => key in properties);
    if (size && plainWord(type) === plainWord(heading)) return { type, [size]: `$${heading}` };
  }
  return undefined;
}

function entryFor(
  headings: readonly string[],
  section: string,
  root: JsonSchema,
): { each: Record<string, unknown>; unused: string[]; needed: readonly string[] } {
  const [form] = formsOf(root.properties?.[section]?.items ?? {}, root);
  const fields = Object.keys(form?.properties ?? {});
  const named = (word: string): string | undefined =>
    headings.find((each) => plainWord(each) === word);
  const name = `$${named('name') ?? headings[0]}`;
  const each: Record<string, unknown> = { id: name, ...(fields.includes('name') && { name }) };
  const effects: object[] = [];
  const unused = headings.filter((heading) => {
    const words = [plainWord(heading.replace(/\(.*\)/, '')), headingOf(heading)?.meaning];
    const key = fields.find((known) => words.includes(plainWord(known)) && known !== 'upgrade');
    const effect = !key && fields.includes('effects') && effectFor(heading, root);
    if (key) each[key] = `$${heading}`;
    if (effect) effects.push(effect);
    return !key && !effect && `$${heading}` !== name;
  });
  if (effects.length > 0) each.effects = effects;
  return { each, unused, needed: form?.required?.filter((key) => !(key in each)) ?? [] };
}

/** A pack in YAML, for the section of these games whose fields the headings match best. */
export function suggestSheetEntry(
  bytes: Uint8Array,
  file: string,
  games: readonly LoadedGame[],
  decode?: Decode,
): string {
  const headers = readSheets(bytes, file, { decode, score }).map((sheet) => ({
    worksheet: sheet.name,
    headings: (sheet.rows[headerOf(sheet, score)] ?? [])
      .filter(isHeading)
      .map((cell) => cell.trim()),
  }));
  const { worksheet, headings } = headers.find((each) => each.headings.length > 0) ?? {
    headings: ['name'],
  };
  if (['game', 'section', 'id'].every((key) => headings.map(plainWord).includes(key)))
    refuse(
      'This is a sheet of exported numbers.',
      'Turn it into a pack with "game sheet import".',
      file,
    );
  const entries = games.flatMap(({ content, engine }) => {
    const root = content.schema?.() ?? {};
    const sections = root.properties?.sheets?.items?.properties?.section?.enum ?? [];
    return sections.map(String).map((section) => {
      const entry = entryFor(headings, section, root);
      const isNamed = plainWord(`${file} ${worksheet ?? ''}`).includes(
        plainWord(section).slice(0, 4),
      );
      const fit = Number(isNamed) * 2.5 - entry.unused.length - entry.needed.length / 2;
      return { ...entry, game: engine.game, section, fit };
    });
  });
  const { game, section, each, unused, needed } =
    entries.toSorted((a, b) => b.fit - a.fit)[0] ??
    refuse('This is a sheet, and the game takes none.', undefined, file);
  const entry = { file, ...(headers.length > 1 && { worksheet }), section, each };
  const rest = unused.map((heading) => `$${heading.replace(/\s+/g, ' ')}`).join(', ');
  return [
    toYaml({ format: PACK_FORMAT, id: 'mine', version: '1.0.0', game, sheets: [entry] }),
    needed.length > 0 ? `      # Still needed: ${needed.join(', ')}\n` : '',
    rest && `      # Other columns to use: ${rest}\n`,
  ].join('');
}
